//! The state of a game, and the rules of a turn.

use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::room::{WALL, build_room};
use engine::Start;

pub struct World {
    pub map: Map,
    /// Stored outside the map, so that the map keeps the glyph under the player.
    pub player: Pos,
}

impl World {
    pub fn new(start: Start) -> World {
        let mut map = Map::new(start.map_or(build_room()));
        let player = map.take_player();
        World { map, player }
    }

    /// Moves the player one cell in `direction`, unless that cell is a wall.
    pub fn take_turn(&mut self, direction: Direction) {
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.player = target;
        }
    }
}
