//! The directions in which the player can move, and their keys.

use engine::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    Stay,
}

impl Direction {
    /// Returns `None` if `key` is neither an arrow nor Space.
    pub fn from_key(key: Key) -> Option<Direction> {
        match key {
            Key::Left => Some(Direction::Left),
            Key::Right => Some(Direction::Right),
            Key::Up => Some(Direction::Up),
            Key::Down => Some(Direction::Down),
            Key::Wait => Some(Direction::Stay),
            _ => None,
        }
    }
}
