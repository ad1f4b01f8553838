//! Connects the world to the engine: handles keys and draws frames.

use crate::map::PLAYER;
use crate::pos::Direction;
use crate::world::World;
use engine::{Frame, Game, Key, State};

const DEAD_PLAYER: char = 'X';

impl Game for World {
    fn press(&mut self, key: Key) {
        match key {
            Key::Left => self.take_turn(Direction::Left),
            Key::Right => self.take_turn(Direction::Right),
            Key::Up => self.take_turn(Direction::Up),
            Key::Down => self.take_turn(Direction::Down),
            Key::Wait => self.take_turn(Direction::Stay),
            _ => {}
        }
    }

    fn draw(&self) -> Frame {
        let player_glyph = match self.state {
            State::Dead => DEAD_PLAYER,
            _ => PLAYER,
        };
        let mut frame = Frame::new(&self.map.to_rows());
        frame.put(self.player.x, self.player.y, player_glyph);
        frame.state = self.state;
        frame
    }
}
