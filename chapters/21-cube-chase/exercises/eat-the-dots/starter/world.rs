use crate::chaser::{Chaser, is_occupied};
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
        self.player = self.player.walk(direction, &self.cube);
        State::Playing
    }
}
