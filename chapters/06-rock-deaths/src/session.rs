//! A series of games: after the player's death, Enter starts a new one.

use crate::world::World;
use engine::{Frame, Game, Key, Start, State};

/// The current game, and the `Start` that it was created from.
pub struct GameSession {
    start: Start,
    world: World,
}

impl GameSession {
    pub fn new(start: Start) -> GameSession {
        let world = World::new(start.clone());
        GameSession { start, world }
    }

    /// Starts a game with a new seed. A typed map is used again, and a random map is replaced.
    fn restart_game(&mut self) {
        self.start.seed = self.world.rng.random_seed();
        self.world = World::new(self.start.clone());
    }
}

impl Game for GameSession {
    fn press(&mut self, key: Key) {
        if self.world.state == State::Dead && key == Key::Enter {
            self.restart_game();
        } else {
            self.world.press(key);
        }
    }

    fn draw(&self) -> Frame {
        let mut frame = self.world.draw();
        frame.show_seed(self.start.seed);
        if self.world.state == State::Dead {
            frame.say("Press Enter to play again");
        }
        frame
    }
}
