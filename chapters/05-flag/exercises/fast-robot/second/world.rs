use crate::level::generate_level;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::robots::{FAST_ROBOT, ROBOT, move_robots};
use crate::room::{ROCK, WALL};
use engine::{Start, State};

impl World {
    /// Moves a living player one cell in `direction`. If the player survives, the robots move.
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        match self.map.get(target) {
            WALL | ROBOT | FAST_ROBOT => {}
            _ => self.player = target,
        }
        if self.map.get(self.player) == ROCK {
            self.state = State::Dead;
        } else {
            move_robots(&mut self.map, self.player, &mut self.rng);
        }
    }
}
