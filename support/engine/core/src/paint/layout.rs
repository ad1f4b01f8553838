//! Fits a frame's map into an area of the canvas.

use crate::art::Sheet;
use crate::canvas::Rect;
use crate::frame::Frame;
use crate::viewport::{Camera, Viewport, scroll_offset};
use std::ops::Range;

/// The limit for enlarging a small map, in pixels per cell.
const MAX_CELL_SIZE: i32 = 64;

impl Viewport {
    pub fn new(frame: &Frame, sheet: &Sheet, area: Rect) -> Viewport {
        let (columns, rows) = (frame.width().max(1) as i32, frame.height().max(1) as i32);
        let sprite_size = sheet.size as i32;
        // An integer scale factor keeps every sprite pixel square.
        let round_down = |size: i32| (size / sprite_size).max(1) * sprite_size;
        let fitting_size = (area.width / columns).min(area.height / rows);
        let cell_size = match frame.view.camera {
            Camera::Follow { rows, .. } => {
                round_down(area.height / rows.max(1) as i32 + sprite_size / 2)
            }
            _ if fitting_size >= sprite_size => round_down(fitting_size.min(MAX_CELL_SIZE)),
            Camera::Whole => fitting_size.max(1),
            Camera::Auto => 2 * sprite_size,
        };
        let (x, y) = frame.find_focus();
        let to_centre_pixel = |cell: f32| ((cell + 0.5) * cell_size as f32) as i32;
        let origin = (
            area.x + scroll_offset(columns * cell_size, area.width, to_centre_pixel(x)),
            area.y + scroll_offset(rows * cell_size, area.height, to_centre_pixel(y)),
        );
        Viewport {
            area,
            cell_size,
            origin,
        }
    }

    /// The columns and the rows of `frame` that are on screen.
    pub fn visible_cells(&self, frame: &Frame) -> (Range<i32>, Range<i32>) {
        let area = self.area;
        let (left, top) = self.cell_at(area.x, area.y);
        let (right, bottom) = self.cell_at(area.x + area.width - 1, area.y + area.height - 1);
        (
            left.max(0)..(right + 1).min(frame.width() as i32),
            top.max(0)..(bottom + 1).min(frame.height() as i32),
        )
    }
}
