//! One maze with its player and exit, and the rule for a turn.

use crate::direction::Direction;
use crate::map::{Map, Pos};
use crate::maze::{FIRST_ROOM, carve_maze};
use crate::rng::GameRng;
use crate::tile::Tile;
use engine::State;

pub struct World {
    pub map: Map,
    /// The open cells, in the order in which they were carved.
    pub opened_cells: Vec<Pos>,
    pub player: Pos,
    pub exit: Pos,
}

impl World {
    pub fn new(size: i32, rng: &mut GameRng) -> World {
        let mut map = Map::filled(size, Tile::Wall);
        let opened_cells = carve_maze(&mut map, FIRST_ROOM, rng);
        let last = size - 2;
        World {
            map,
            opened_cells,
            player: FIRST_ROOM,
            exit: Pos { x: last, y: last },
        }
    }

    /// Moves the player one step, unless a wall is there. Returns the game's state after that.
    pub fn take_turn(&mut self, direction: Direction) -> State {
        let next = self.player.step(direction);
        if self.map.get(next) != Tile::Wall {
            self.player = next;
        }
        if self.player == self.exit {
            State::Won
        } else {
            State::Playing
        }
    }
}
