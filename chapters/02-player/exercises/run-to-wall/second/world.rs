use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::room::{ROCK, WALL, build_room};
use engine::Start;

impl World {
    /// Takes turns until one does not move the player, or ends on a rock.
    pub fn run_to_wall(&mut self, direction: Direction) {
        loop {
            let previous = self.player;
            self.take_turn(direction);
            if self.player == previous || self.map.get(self.player) == ROCK {
                return;
            }
        }
    }
}
