//! Answers the engine: what each key does, and what to show.

use crate::pos::Direction;
use crate::screen;
use crate::turn::take_turn;
use crate::world::World;
use engine::{Frame, Game, Key};

impl Game for World {
    fn press(&mut self, key: Key) {
        match key {
            Key::Left => take_turn(self, Direction::Left),
            Key::Right => take_turn(self, Direction::Right),
            Key::Up => take_turn(self, Direction::Up),
            Key::Down => take_turn(self, Direction::Down),
            Key::Wait => take_turn(self, Direction::Stay),
            _ => {}
        }
    }

    fn draw(&self) -> Frame {
        screen::draw(self)
    }
}
