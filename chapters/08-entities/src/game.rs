//! Connects the world to the engine: handles keys and draws frames.

use crate::glyph::Glyph;
use crate::level::PLAYER;
use crate::pos::Direction;
use crate::world::World;
use engine::{Frame, Game, Key, State};

const DEAD_PLAYER: char = 'X';

impl Game for World {
    fn press(&mut self, key: Key) {
        match (self.state, key) {
            (State::Playing, _) => handle_key(self, key),
            (State::Won, Key::Enter) => self.start_next_level(),
            (State::Won | State::Dead, _) => {}
        }
    }

    fn draw(&self) -> Frame {
        let player_glyph = match self.state {
            State::Dead => DEAD_PLAYER,
            _ => PLAYER,
        };
        let mut frame = Frame::new(&self.map.to_rows());
        for id in self.robots.ids() {
            let robot = self.robots.get(id);
            robot.draw(&mut frame, robot.pos);
        }
        frame.put(self.player.x, self.player.y, player_glyph);
        frame.state = self.state;
        add_status(&mut frame, self);
        frame
    }
}

/// Handles `key` while the state is `Playing`.
fn handle_key(world: &mut World, key: Key) {
    match key {
        Key::Left => world.move_player(Direction::Left),
        Key::Right => world.move_player(Direction::Right),
        Key::Up => world.move_player(Direction::Up),
        Key::Down => world.move_player(Direction::Down),
        Key::Wait => world.move_player(Direction::Stay),
        Key::Letter('t') => world.teleport_player(),
        _ => {}
    }
}

/// Adds the score and the level number to `frame`, and after a win the prompt for the next level.
fn add_status(frame: &mut Frame, world: &World) {
    frame.status("score", world.score);
    frame.status("level", world.level_number);
    if world.state == State::Won {
        let prompt = format!("Press Enter for level {}", world.level_number + 1);
        frame.say(&prompt);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::Start;

    #[test]
    fn next_level_prompt_appears_only_after_a_win() {
        let mut world = World::new(Start::default());
        assert_eq!(world.draw().view.message, "");
        world.state = State::Won;
        assert_eq!(world.draw().view.message, "Press Enter for level 2");
    }
}
