use crate::camera::Camera;
use crate::direction::Direction;
use crate::growth::GrowthAnimation;
use crate::guide::{lay_trail, step_toward_exit};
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
        } else if key == Key::Letter('h') {
            lay_trail(&mut self.world);
        } else if key == Key::Letter('n') {
            self.state = step_toward_exit(&mut self.world);
        }
    }
}
