//! Answers the engine: what each key does in each state, and what to show.

use crate::pos::Direction;
use crate::screen;
use crate::status::add_status;
use crate::teleport::landing;
use crate::turn::take_turn;
use crate::world::World;
use engine::{Frame, Game, Key, State};

impl Game for World {
    fn press(&mut self, key: Key) {
        match (self.state, key) {
            (State::Playing, _) => play(self, key),
            (State::Won, Key::Enter) => self.next_level(),
            (State::Won | State::Dead, _) => {}
        }
    }

    fn draw(&self) -> Frame {
        let mut frame = screen::draw(self);
        add_status(&mut frame, self);
        frame
    }
}

fn play(world: &mut World, key: Key) {
    let next = match key {
        Key::Left => world.player.step(Direction::Left),
        Key::Right => world.player.step(Direction::Right),
        Key::Up => world.player.step(Direction::Up),
        Key::Down => world.player.step(Direction::Down),
        Key::Wait => world.player,
        Key::Letter('t') => landing(world),
        _ => return,
    };
    take_turn(world, next);
}
