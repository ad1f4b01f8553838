//! Connects the engine to the world: handles keys, and draws frames.

use crate::arbiter::try_step;
use crate::entities::PLAYER;
use crate::pos::Direction;
use crate::screen::{create_camera, draw_world};
use crate::world::World;
use engine::view::Camera;
use engine::{Frame, Game, Key, Start};

pub struct GameSession {
    world: World,
    shows_whole_map: bool,
}

impl GameSession {
    pub fn new(start: Start) -> GameSession {
        GameSession {
            world: World::new(&start),
            shows_whole_map: false,
        }
    }

    fn handle_key(&mut self, key: Key) {
        if key == Key::Tab {
            self.shows_whole_map = !self.shows_whole_map;
        } else if let Some(direction) = Direction::from_key(key) {
            self.move_player(direction);
        }
    }

    fn move_player(&mut self, direction: Direction) {
        let to = self.world.entities[PLAYER].pos().step(direction);
        try_step(&mut self.world, PLAYER, to);
    }
}

impl Game for GameSession {
    fn press(&mut self, key: Key) {
        self.handle_key(key);
    }

    fn draw(&self) -> Frame {
        let World { map, entities, .. } = &self.world;
        let mut frame = draw_world(&self.world);
        if self.shows_whole_map {
            frame.view.camera = Camera::Whole;
        } else {
            frame.view.camera = create_camera(entities[PLAYER].pos(), map.height());
        }
        frame
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tab_switches_between_the_two_cameras() {
        let mut session = GameSession::new(Start::default());
        for expected in [true, false] {
            session.press(Key::Tab);
            assert_eq!(session.draw().view.camera == Camera::Whole, expected);
        }
    }
}
