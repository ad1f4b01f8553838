use crate::camera::Camera;
use crate::cannon::take_turn;
use crate::labels::{LabelMode, draw_labels};
use crate::net::{draw_glyph, unfold_cube};
use crate::world::World;
use engine::{Frame, Game, Key, State};
use std::time::Duration;

const BALL_GLYPH: char = '*';

const DEAD_PLAYER_GLYPH: char = 'X';

impl GameSession {
    /// Handles a key that does not belong to the view.
    fn handle_key(&mut self, key: Key) {
        take_turn(&mut self.world, key);
    }
}

impl Game for GameSession {
    fn draw(&self) -> Frame {
        let (cube, player) = (&self.world.cube, self.world.player);
        let mut net = unfold_cube(cube);
        draw_labels(&mut net, self.label_mode, player.point(), cube.size());
        if let Some(ball) = self.world.ball {
            draw_glyph(&mut net, ball.point(), BALL_GLYPH);
        }
        let glyph = match self.world.state {
            State::Dead => DEAD_PLAYER_GLYPH,
            _ => PLAYER_GLYPH,
        };
        draw_glyph(&mut net, player.point(), glyph);
        net.state = self.world.state;
        self.camera.add_view(&mut net, player);
        net
    }
}
