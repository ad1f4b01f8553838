//! The state of a game, and the rules of a turn.

use crate::level::generate_level;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::room::{ROCK, WALL};
use engine::{Start, State};

pub struct World {
    pub map: Map,
    /// Stored outside the map, so that the map keeps the glyph under the player.
    pub player: Pos,
    pub state: State,
}

impl World {
    pub fn new(start: Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let mut map = match start.map {
            Some(rows) => Map::new(rows),
            None => generate_level(&mut rng),
        };
        let player = map.take_player();
        World {
            map,
            player,
            state: State::Playing,
        }
    }

    /// Moves a living player one cell in `direction`. A wall blocks the step, and a rock kills.
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.player = target;
        }
        if self.map.get(self.player) == ROCK {
            self.state = State::Dead;
        }
    }
}
