//! Connects the game to the engine: keys, time, and a new maze after each win.

use crate::direction::Direction;
use crate::growth::GrowthAnimation;
use crate::rng::GameRng;
use crate::screen::draw_world;
use crate::world::World;
use engine::{Frame, Game, Key, State};
use std::time::Duration;

pub struct GameSession {
    size: i32,
    /// The seed of the current maze.
    seed: u64,
    rng: GameRng,
    world: World,
    state: State,
    growth: GrowthAnimation,
}

impl GameSession {
    pub fn new(size: i32, seed: u64) -> GameSession {
        let mut rng = GameRng::new(seed);
        let world = World::new(size, &mut rng);
        GameSession {
            size,
            seed,
            rng,
            world,
            state: State::Playing,
            growth: GrowthAnimation::default(),
        }
    }

    /// Handles a key while the game is not over.
    fn handle_key(&mut self, key: Key) {
        if let Some(direction) = Direction::from_key(key) {
            self.state = self.world.take_turn(direction);
        }
    }

    fn start_next_maze(&mut self) {
        self.seed = self.rng.random_seed();
        self.rng = GameRng::new(self.seed);
        self.world = World::new(self.size, &mut self.rng);
        self.state = State::Playing;
        self.growth.restart();
    }
}

impl Game for GameSession {
    fn press(&mut self, key: Key) {
        self.growth.finish();
        if self.state == State::Playing {
            self.handle_key(key);
        } else if key == Key::Enter {
            self.start_next_maze();
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.growth.tick(elapsed);
    }

    fn draw(&self) -> Frame {
        let mut frame = draw_world(&self.world, &self.growth);
        frame.state = self.state;
        frame.show_seed(self.seed);
        if self.state != State::Playing {
            frame.say("Press Enter for another maze");
        }
        frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enter_is_offered_only_when_the_game_is_over() {
        let mut session = GameSession::new(5, 1);
        assert_eq!(session.draw().view.message, "");
        session.state = State::Won;
        assert_eq!(session.draw().view.message, "Press Enter for another maze");
    }
}
