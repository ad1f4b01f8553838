//! The board: the map in a form that is fast to search, with indices instead of positions.

use crate::map::Map;
use crate::pos::{Direction, Pos};

/// One of the eight directions, in the order of `Direction::ALL`, so that it can index a table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Compass {
    pub const ALL: [Compass; 8] = [
        Compass::North,
        Compass::NorthEast,
        Compass::East,
        Compass::SouthEast,
        Compass::South,
        Compass::SouthWest,
        Compass::West,
        Compass::NorthWest,
    ];
    pub const STRAIGHT: [Compass; 4] =
        [Compass::North, Compass::East, Compass::South, Compass::West];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn direction(self) -> Direction {
        Direction::ALL[self.index()]
    }

    pub fn is_diagonal(self) -> bool {
        self.index() % 2 == 1
    }

    /// Turns clockwise by `eighths` of a circle. A negative number turns anticlockwise.
    pub fn rotate(self, eighths: isize) -> Compass {
        Compass::ALL[self.index().wrapping_add_signed(eighths) % Compass::ALL.len()]
    }
}

/// The tiles row by row, inside a border of buildings, so that no step from an open tile needs to
/// check for the edge of the map.
pub struct Board {
    width: usize,
    open: Vec<bool>,
    exits: Vec<u8>,
}

impl Board {
    pub fn new(map: &Map) -> Board {
        let [width, height] = [map.width(), map.height()].map(|side| side as usize + 2);
        let mut board = Board {
            width,
            open: vec![false; width * height],
            exits: vec![0; width * height],
        };
        for pos in map.positions() {
            let index = board.index_of(pos);
            board.open[index] = map.is_open(pos);
        }
        for index in 0..board.tile_count() {
            if board.is_open(index) {
                board.exits[index] = board.find_exits(index);
            }
        }
        board
    }

    /// The number of tiles, including the border.
    pub fn tile_count(&self) -> usize {
        self.open.len()
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.open[index]
    }

    /// The index of each open tile, in reading order.
    pub fn open_indices(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.tile_count()).filter(|&index| self.is_open(index))
    }

    /// The index of `pos`, which must be inside the map.
    pub fn index_of(&self, pos: Pos) -> usize {
        (pos.y + 1) as usize * self.width + (pos.x + 1) as usize
    }

    pub fn pos_of(&self, index: usize) -> Pos {
        let (x, y) = (index % self.width, index / self.width);
        Pos::new(x as i32 - 1, y as i32 - 1)
    }

    /// How much one step toward `heading` changes an index.
    pub fn offset(&self, heading: Compass) -> isize {
        let Direction { dx, dy } = heading.direction();
        dy as isize * self.width as isize + dx as isize
    }

    pub fn neighbour(&self, index: usize, heading: Compass) -> usize {
        index.wrapping_add_signed(self.offset(heading))
    }

    /// The steps that are allowed from `index`, as one bit for each `Compass::index`.
    pub fn exits(&self, index: usize) -> u8 {
        self.exits[index]
    }

    /// The same rule as `cost::can_step`, as one lookup.
    pub fn can_step(&self, index: usize, heading: Compass) -> bool {
        self.exits(index) >> heading.index() & 1 == 1
    }

    fn find_exits(&self, index: usize) -> u8 {
        let is_open = |heading| self.is_open(self.neighbour(index, heading));
        let mut exits = 0;
        for heading in Compass::ALL {
            let are_sides_open = || is_open(heading.rotate(1)) && is_open(heading.rotate(-1));
            if is_open(heading) && (!heading.is_diagonal() || are_sides_open()) {
                exits += 1 << heading.index();
            }
        }
        exits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotation_wraps_in_both_directions() {
        assert_eq!(Compass::North.rotate(-1), Compass::NorthWest);
        assert_eq!(Compass::West.rotate(3), Compass::NorthEast);
    }
}
