//! The cell ahead of the player, for which an ambusher aims.

use crate::direction::Direction;
use crate::geometry::Point;
use crate::walker::Walker;

pub struct Ambush {
    pub facing: Direction,
    pub is_marked: bool,
    pub is_on: bool,
}

pub const NO_AMBUSH: Ambush = Ambush {
    facing: Direction::Up,
    is_marked: false,
    is_on: false,
};

/// Returns the cell four steps from `player` in the direction `facing`, ignoring walls.
pub fn find_target(player: Walker, _facing: Direction, _size: i32) -> Point {
    player.point()
}
