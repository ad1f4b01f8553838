use crate::level::generate_level;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::room::{FLOOR, ROCK, WALL};
use engine::{Start, State};

impl World {
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        let behind = target.step(direction);
        if self.map.get(target) == ROCK {
            match self.map.get(behind) {
                FLOOR => {
                    self.map.set(behind, ROCK);
                    self.map.set(target, FLOOR);
                }
                WALL => return,
                _ => self.state = State::Dead,
            }
        }
        if self.map.get(target) != WALL {
            self.player = target;
        }
    }
}
