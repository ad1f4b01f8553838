//! Positions on the map, and the directions between them.

/// The position of a cell: `x` counts columns from the left, and `y` counts rows from the top.
///
/// `y` is the first field, so that the derived `Ord` is reading order.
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

impl Pos {
    /// Returns the position one step from this one in `direction`.
    pub fn step(self, direction: Direction) -> Pos {
        let x = self.x;
        let y = self.y;
        match direction {
            Direction::Left => Pos { x: x - 1, y },
            Direction::Right => Pos { x: x + 1, y },
            Direction::Up => Pos { x, y: y - 1 },
            Direction::Down => Pos { x, y: y + 1 },
            Direction::Stay => self,
        }
    }

    /// Returns the number of steps to `other`: the columns plus the rows between them.
    pub fn distance_to(self, other: Pos) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}
