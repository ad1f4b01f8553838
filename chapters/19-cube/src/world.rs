//! A cube without walls, and a player who starts in the middle of its front.

use crate::cube::Cube;
use crate::direction::Direction;
use crate::geometry::{Face, FaceCoordinate};
use crate::tile::Tile;
use crate::walker::Walker;

pub struct World {
    pub cube: Cube,
    pub player: Walker,
}

impl World {
    pub fn new(size: i32) -> World {
        let start = FaceCoordinate::new(Face::Front, size / 2, size / 2);
        World {
            cube: Cube::filled(size, Tile::Floor),
            player: Walker::new(start, size),
        }
    }

    pub fn move_player(&mut self, direction: Direction) {
        self.player = self.player.walk(direction, &self.cube);
    }
}
