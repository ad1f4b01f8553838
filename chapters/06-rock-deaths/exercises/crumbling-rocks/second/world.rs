use crate::level::generate_level;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::robots::{ROBOT, move_robots};
use crate::room::{FLOOR, WALL};
use engine::{Start, State};

impl World {
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.player = target;
        }
        if self.is_player_hit() {
            self.state = State::Dead;
            return;
        }
        // Decided before the robots move, because four of them would leave the cell as floor.
        if self.is_robot_adjacent() {
            self.state = State::Dead;
        }
        move_robots(&mut self.map, self.player, &mut self.rng);
    }

    /// Returns whether a robot is one step from the player. Such a robot always takes that step.
    fn is_robot_adjacent(&self) -> bool {
        let robots = self.map.find_all(ROBOT);
        robots.iter().any(|pos| pos.distance_to(self.player) == 1)
    }
}
