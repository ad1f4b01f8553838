use crate::level::{choose_teleport_target, generate_level};
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::robots::{ROBOT, move_robots};
use crate::room::{FLOOR, ROCK, WALL};
use engine::{Start, State};

impl World {
    /// Takes a turn in which the player steps in `direction`, unless that step is certain death.
    pub fn move_player(&mut self, direction: Direction) {
        let target = self.player.step(direction);
        if direction == Direction::Stay || !self.is_certain_death(target) {
            self.take_turn(target);
        }
    }

    /// Returns whether `pos` is not a wall, and holds a rock or a robot or is beside a robot.
    fn is_certain_death(&self, pos: Pos) -> bool {
        let sides = [
            Direction::Left,
            Direction::Right,
            Direction::Up,
            Direction::Down,
        ];
        match self.map.get(pos) {
            WALL => false,
            ROCK | ROBOT => true,
            _ => sides
                .iter()
                .any(|&side| self.map.get(pos.step(side)) == ROBOT),
        }
    }
}
