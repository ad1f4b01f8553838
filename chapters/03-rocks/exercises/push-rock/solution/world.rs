use crate::level::generate_level;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::room::{FLOOR, ROCK, WALL};
use engine::{Start, State};

impl World {
    /// Moves a living player one cell in `direction`, and pushes a single rock ahead.
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        if self.map.get(target) == ROCK {
            let behind = target.step(direction);
            match self.map.get(behind) {
                FLOOR => self.push_rock(target, behind),
                WALL => return,
                _ => {}
            }
        }
        if self.map.get(target) != WALL {
            self.player = target;
        }
        if self.map.get(self.player) == ROCK {
            self.state = State::Dead;
        }
    }

    fn push_rock(&mut self, from: Pos, to: Pos) {
        self.map.set(from, FLOOR);
        self.map.set(to, ROCK);
    }
}
