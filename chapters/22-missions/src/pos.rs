//! Positions on the map, and the directions between them.

use engine::Key;

/// The position of a tile. `y` comes first, so that positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Pos {
        Pos { y, x }
    }

    pub fn step(self, direction: Direction) -> Pos {
        Pos::new(self.x + direction.dx, self.y + direction.dy)
    }

    /// The direction of one step toward `target`. It is diagonal if both coordinates differ.
    pub fn direction_to(self, target: Pos) -> Direction {
        Direction {
            dx: (target.x - self.x).signum(),
            dy: (target.y - self.y).signum(),
        }
    }
}

/// One step, straight or diagonal: -1, 0 or 1 on each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub dx: i32,
    pub dy: i32,
}

impl Direction {
    pub const UP: Direction = Direction { dx: 0, dy: -1 };
    pub const RIGHT: Direction = Direction { dx: 1, dy: 0 };
    pub const DOWN: Direction = Direction { dx: 0, dy: 1 };
    pub const LEFT: Direction = Direction { dx: -1, dy: 0 };

    /// The direction of an arrow key, or `None` for any other key.
    pub fn from_key(key: Key) -> Option<Direction> {
        match key {
            Key::Up => Some(Direction::UP),
            Key::Right => Some(Direction::RIGHT),
            Key::Down => Some(Direction::DOWN),
            Key::Left => Some(Direction::LEFT),
            _ => None,
        }
    }
}
