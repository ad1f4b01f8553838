//! Positions on the map, and the directions between them.

/// The position of a cell: `x` counts columns from the left, and `y` counts rows from the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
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
}
