//! Connects the game to the engine: keys, time and drawing.

use crate::camera::Camera;
use crate::direction::Direction;
use crate::labels::{LabelMode, draw_labels};
use crate::net::{draw_glyph, unfold_cube};
use crate::world::World;
use engine::{Frame, Game, Key};
use std::time::Duration;

const PLAYER_GLYPH: char = '@';

pub struct GameSession {
    world: World,
    label_mode: LabelMode,
    camera: Camera,
}

impl GameSession {
    pub fn new(size: i32) -> GameSession {
        GameSession {
            world: World::new(size),
            label_mode: LabelMode::Off,
            camera: Camera::new(size),
        }
    }

    /// Handles a key that does not belong to the view.
    fn handle_key(&mut self, key: Key) {
        if let Some(direction) = Direction::from_key(key) {
            self.world.move_player(direction);
        }
    }
}

impl Game for GameSession {
    fn press(&mut self, key: Key) {
        match key {
            Key::Tab => self.camera.toggle_net(),
            Key::Letter('n') => self.label_mode = self.label_mode.next(),
            _ => self.handle_key(key),
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.camera.follow_player(self.world.player, elapsed);
    }

    fn draw(&self) -> Frame {
        let (cube, player) = (&self.world.cube, self.world.player);
        let mut net = unfold_cube(cube);
        draw_labels(&mut net, self.label_mode, player.point(), cube.size());
        draw_glyph(&mut net, player.point(), PLAYER_GLYPH);
        self.camera.add_view(&mut net, player);
        net
    }
}
