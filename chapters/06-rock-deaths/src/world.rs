//! The state of a game, and the rules of a turn.

use crate::level::generate_level;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::robots::move_robots;
use crate::room::{FLOOR, WALL};
use engine::{Start, State};

pub struct World {
    pub map: Map,
    /// Stored outside the map, so that the map keeps the glyph under the player.
    pub player: Pos,
    pub state: State,
    pub rng: GameRng,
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
            rng,
        }
    }

    /// Moves a living player one cell in `direction`. If the player survives, the robots move.
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.player = target;
        }
        if !self.is_player_hit() {
            move_robots(&mut self.map, self.player, &mut self.rng);
        }
        if self.is_player_hit() {
            self.state = State::Dead;
        }
    }

    /// Returns whether a rock or a robot is in the player's cell.
    fn is_player_hit(&self) -> bool {
        self.map.get(self.player) != FLOOR
    }
}
