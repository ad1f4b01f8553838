//! Geometry: positions, directions and rectangles of cells.

use engine::Key;
use std::ops::Range;

/// A cell: `x` counts columns from the left, and `y` counts rows from the top.
/// `y` is declared first, so that positions sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    Stay,
}

impl Direction {
    /// The direction in which `key` moves the player, or `None` for any other key.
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

impl Pos {
    /// The cell that is one step from this one in `direction`.
    pub fn step(self, direction: Direction) -> Pos {
        let Pos { x, y } = self;
        match direction {
            Direction::Left => Pos { x: x - 1, y },
            Direction::Right => Pos { x: x + 1, y },
            Direction::Up => Pos { x, y: y - 1 },
            Direction::Down => Pos { x, y: y + 1 },
            Direction::Stay => self,
        }
    }
}

/// A rectangle of cells, such as a room.
pub struct Rect {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Rect {
    /// The smallest rectangle that contains both `a` and `b`.
    pub fn from_corners(a: Pos, b: Pos) -> Rect {
        Rect {
            columns: a.x.min(b.x)..a.x.max(b.x) + 1,
            rows: a.y.min(b.y)..a.y.max(b.y) + 1,
        }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.columns.contains(&pos.x) && self.rows.contains(&pos.y)
    }

    pub fn centre(&self) -> Pos {
        Pos {
            x: (self.columns.start + self.columns.end) / 2,
            y: (self.rows.start + self.rows.end) / 2,
        }
    }

    /// Every cell of the rectangle, in reading order.
    pub fn positions(&self) -> Vec<Pos> {
        let mut positions = Vec::new();
        for y in self.rows.clone() {
            positions.extend(self.columns.clone().map(|x| Pos { x, y }));
        }
        positions
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_movement_key_leads_to_its_cell() {
        let step =
            |key| Direction::from_key(key).map(|direction| Pos { x: 5, y: 7 }.step(direction));
        assert_eq!(step(Key::Left), Some(Pos { x: 4, y: 7 }));
        assert_eq!(step(Key::Right), Some(Pos { x: 6, y: 7 }));
        assert_eq!(step(Key::Up), Some(Pos { x: 5, y: 6 }));
        assert_eq!(step(Key::Down), Some(Pos { x: 5, y: 8 }));
        assert_eq!(step(Key::Wait), Some(Pos { x: 5, y: 7 }));
        assert_eq!(step(Key::Tab), None);
    }
}
