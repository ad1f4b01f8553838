//! Detects left clicks by polling the button state, which is all that minifb reports.

use minifb::{MouseButton, MouseMode, Window};

pub struct Mouse {
    was_down: bool,
}

impl Mouse {
    pub fn connect(_window: &Window) -> Option<Mouse> {
        Some(Mouse { was_down: false })
    }

    /// The pixel of a left click since the last call.
    pub fn take_click(&mut self, window: &Window) -> Option<(i32, i32)> {
        let is_down = window.get_mouse_down(MouseButton::Left);
        if std::mem::replace(&mut self.was_down, is_down) || !is_down {
            return None;
        }
        let (x, y) = window.get_mouse_pos(MouseMode::Discard)?;
        Some((x as i32, y as i32))
    }
}
