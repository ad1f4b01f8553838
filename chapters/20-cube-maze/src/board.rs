//! Chooses between the game on the cube and, with `--flat`, a flat maze that is only shown.

use crate::flat_maze::FIRST_ROOM;
use crate::map::Map;
use crate::maze::carve_maze;
use crate::rng::GameRng;
use crate::session::GameSession;
use crate::tile::Tile;
use engine::{Frame, Game, Key, Start};
use std::time::Duration;

pub enum Board {
    Cube(Box<GameSession>),
    Flat(Map),
}

impl Board {
    pub fn new(size: i32, start: &Start) -> Board {
        if start.option("flat") == Some("yes") {
            let mut map = Map::filled(size, Tile::Wall);
            carve_maze(&mut map, FIRST_ROOM, &mut GameRng::new(start.seed));
            Board::Flat(map)
        } else {
            Board::Cube(Box::new(GameSession::new(size, start.seed)))
        }
    }
}

impl Game for Board {
    fn press(&mut self, key: Key) {
        if let Board::Cube(session) = self {
            session.press(key);
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        if let Board::Cube(session) = self {
            session.tick(elapsed);
        }
    }

    fn draw(&self) -> Frame {
        match self {
            Board::Cube(session) => session.draw(),
            Board::Flat(map) => map.to_frame(),
        }
    }
}
