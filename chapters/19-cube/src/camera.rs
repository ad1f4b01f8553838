//! Tells the engine to fold the net into a cube, and to rotate it so that the player is in front.

use crate::geometry::Point;
use crate::walker::Walker;
use engine::Frame;
use engine::cube::{Orbit, Pose};
use std::time::Duration;

pub struct Camera {
    cube_size: i32,
    orbit: Orbit,
}

impl Camera {
    pub fn new(cube_size: i32) -> Camera {
        let orbit = Orbit::default();
        Camera { cube_size, orbit }
    }

    /// Switches the window between the folded cube and its net.
    pub fn toggle_net(&mut self) {
        self.orbit.toggle_net();
    }

    pub fn follow_player(&mut self, player: Walker, elapsed: Duration) {
        self.orbit.turn(self.get_pose(player), elapsed);
    }

    /// Adds the view of the cube to `net`, and the player's heading to its status.
    pub fn add_view(&self, net: &mut Frame, player: Walker) {
        net.status("face", player.face().name());
        net.status("up", player.up_face().name());
        self.orbit.show(net, self.get_pose(player));
    }

    fn get_pose(&self, player: Walker) -> Pose {
        Pose {
            size: self.cube_size,
            point: player.point().into(),
            out: Point::from(player.face()).into(),
            up: Point::from(player.up_face()).into(),
        }
    }
}
