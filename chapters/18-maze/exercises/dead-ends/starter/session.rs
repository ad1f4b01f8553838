use crate::dead_ends::{fill_dead_ends, mark_dead_ends};
use crate::direction::Direction;
use crate::growth::GrowthAnimation;
use crate::rng::GameRng;
use crate::screen::draw_world;
use crate::world::World;
use engine::{Frame, Game, Key, State};
use std::time::Duration;

impl GameSession {
    /// Handles a key while the game is not over.
    fn handle_key(&mut self, key: Key) {
        if let Some(direction) = Direction::from_key(key) {
            self.state = self.world.take_turn(direction);
        } else if key == Key::Letter('m') {
            mark_dead_ends(&mut self.world);
        } else if key == Key::Letter('f') {
            fill_dead_ends(&mut self.world);
        }
    }
}
