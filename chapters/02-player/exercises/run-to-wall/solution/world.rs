use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::room::{ROCK, WALL, build_room};
use engine::Start;

impl World {
    /// Steps in `direction` up to the next wall, or onto the next rock.
    pub fn run_to_wall(&mut self, direction: Direction) {
        while self.map.get(self.player.step(direction)) != WALL {
            self.take_turn(direction);
            if self.map.get(self.player) == ROCK {
                return;
            }
        }
    }
}
