//! Converts between map cells and canvas pixels.

use crate::canvas::Rect;

/// Which part of the map is on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Camera {
    /// The whole map if its sprites fit, or else the part around the player.
    #[default]
    Auto,
    /// The whole map, however small its cells get.
    Whole,
    /// About `rows` rows around the position (`x`, `y`), which may lie between cells.
    Follow { x: f32, y: f32, rows: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The part of the canvas that displays the map.
    pub area: Rect,
    /// The side of a cell, in pixels.
    pub cell_size: i32,
    /// The pixel at the top left corner of cell (0, 0).
    pub(crate) origin: (i32, i32),
}

impl Viewport {
    /// The pixels of a cell-sized square at (`x`, `y`), which may lie between cells.
    pub fn rect(&self, x: f32, y: f32) -> Rect {
        let to_pixels = |cells: f32| (cells * self.cell_size as f32).round() as i32;
        let (left, top) = (self.origin.0 + to_pixels(x), self.origin.1 + to_pixels(y));
        Rect::new(left, top, self.cell_size, self.cell_size)
    }

    /// The cell under the pixel (`x`, `y`). It may lie outside the map.
    pub fn cell_at(&self, x: i32, y: i32) -> (i32, i32) {
        let to_cells = |pixels: i32| pixels.div_euclid(self.cell_size);
        (to_cells(x - self.origin.0), to_cells(y - self.origin.1))
    }
}

/// The screen coordinate at which the map starts, along one axis. A map that fits is centred.
/// Otherwise `focus` is as near the centre as the map's edges allow.
pub fn scroll_offset(map_length: i32, screen_length: i32, focus: i32) -> i32 {
    if map_length <= screen_length {
        (screen_length - map_length) / 2
    } else {
        (screen_length / 2 - focus).clamp(screen_length - map_length, 0)
    }
}
