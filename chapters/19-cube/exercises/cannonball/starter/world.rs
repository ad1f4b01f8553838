use crate::cube::Cube;
use crate::direction::Direction;
use crate::geometry::{Face, FaceCoordinate};
use crate::tile::Tile;
use crate::walker::Walker;
use engine::State;

pub struct World {
    pub cube: Cube,
    pub player: Walker,
    pub ball: Option<Walker>,
    pub state: State,
}

impl World {
    pub fn new(size: i32) -> World {
        let start = FaceCoordinate::new(Face::Front, size / 2, size / 2);
        World {
            cube: Cube::filled(size, Tile::Floor),
            player: Walker::new(start, size),
            ball: None,
            state: State::Playing,
        }
    }
}
