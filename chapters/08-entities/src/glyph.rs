//! The trait for everything that is drawn as one character.

use crate::pos::Pos;
use engine::Frame;

pub trait Glyph {
    /// Returns the character that represents this value.
    fn glyph(&self) -> char;

    /// Writes the glyph into `frame` at `pos`.
    fn draw(&self, frame: &mut Frame, pos: Pos) {
        frame.put(pos.x, pos.y, self.glyph());
    }
}
