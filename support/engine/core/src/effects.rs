//! The visual effects that a frame can add to its glyphs. None of them is printed.

use std::time::Duration;

/// The light level of a cell that a lesson has not dimmed.
pub const FULL_LIGHT: u8 = 255;
/// How long a flash stays on screen.
pub const FLASH_TIME: Duration = Duration::from_millis(600);

/// Display details of the entity in the cell (`x`, `y`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub x: i32,
    pub y: i32,
    /// The index of the sprite's picture.
    pub pose: usize,
    /// The number of hit point markers above the sprite.
    pub pips: u32,
}

/// A short animation on the cell `at`, such as a hit from the cell `from`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flash {
    pub from: (i32, i32),
    pub at: (i32, i32),
    pub label: String,
    pub colour: u32,
    pub age: Duration,
}

impl Flash {
    /// Whether the cell is still tinted. The label stays until [`FLASH_TIME`].
    pub fn is_tinting(&self) -> bool {
        self.age < FLASH_TIME / 3
    }
}
