//! The trait that a game implements, and the values that it starts from.

use crate::frame::Frame;
use crate::key::Key;
use std::collections::BTreeMap;
use std::time::Duration;

/// A game's rules. They never read a clock, a device or the system's randomness, so the same
/// start and the same input always give the same frames.
pub trait Game {
    /// Handles one key press.
    fn press(&mut self, key: Key);

    /// Returns the frame for the current state.
    fn draw(&self) -> Frame;

    /// Advances the game by `elapsed`, in whole milliseconds. A turn-based game omits this.
    fn tick(&mut self, _elapsed: Duration) {}

    /// Handles a click on the map cell (`x`, `y`). A game without mouse input omits this.
    fn click(&mut self, _x: i32, _y: i32) {}

    /// Whether `press` receives the next key exactly as typed, as a menu or a text prompt needs.
    fn uses_raw_keys(&self) -> bool {
        false
    }
}

/// The values of a lesson's own options, by name. An enabled switch has the value `yes`.
pub type Options = BTreeMap<String, String>;

/// Everything that a new game may depend on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    /// The seed for the game's random number generator.
    pub seed: u64,
    /// The typed map, if there is one: rows of equal length, in the lesson's glyphs.
    pub map: Option<Vec<Vec<char>>>,
    pub options: Options,
}

impl Start {
    /// The typed map, or `default` if there is none.
    pub fn map_or(self, default: Vec<Vec<char>>) -> Vec<Vec<char>> {
        self.map.unwrap_or(default)
    }

    /// The value of the lesson's own option `name`, if it was given.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.get(name).map(String::as_str)
    }
}
