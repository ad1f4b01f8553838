use crate::ambush::{Ambush, NO_AMBUSH, find_target};
use crate::chaser::{Chaser, is_occupied, steer_chaser};
use crate::cube::Cube;
use crate::cube_maze::create_player;
use crate::direction::Direction;
use crate::geometry::Point;
use crate::level::{create_chasers, open_loops, place_dots};
use crate::maze::carve_maze;
use crate::rng::GameRng;
use crate::tile::Tile;
use crate::walker::Walker;
use engine::State;

impl World {
    /// Moves the player, and then the chasers. Returns the game's state after that.
    pub fn take_turn(&mut self, direction: Direction) -> State {
        let next = self.player.walk(direction, &self.cube);
        // A bump into a wall is not a turn, or holding an arrow a moment too long would be fatal.
        if next == self.player && direction != Direction::Stay {
            return State::Playing;
        }
        if direction != Direction::Stay {
            self.ambush.facing = direction;
        }
        self.player = next;
        self.turn_count += 1;
        if self.is_player_caught() {
            return State::Dead;
        }
        self.eat_dot();
        if self.dot_count == 0 {
            return State::Won;
        }
        self.chase_player()
    }

    /// Moves the chasers, unless they rest in this turn. Returns the game's state after that.
    fn chase_player(&mut self) -> State {
        if !self.turn_count.is_multiple_of(REST_INTERVAL) {
            for index in 0..self.chasers.len() {
                let target = if index == 0 && self.ambush.is_on {
                    find_target(self.player, self.ambush.facing, self.cube.size())
                } else {
                    self.player.point()
                };
                let chaser = self.chasers[index];
                self.chasers[index] = steer_chaser(chaser, target, &self.cube, &self.chasers);
            }
        }
        if self.is_player_caught() {
            State::Dead
        } else {
            State::Playing
        }
    }
}
