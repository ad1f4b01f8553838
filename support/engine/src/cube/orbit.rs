//! Moves the cube's camera smoothly, so that the player stays in front.

use super::camera::CubeCamera;
use super::net::NetOverlay;
use super::pose::Pose;
use super::solid::Solid;
use super::vector::Vector;
use engine_core::Frame;
use std::time::Duration;

/// The time constant of the camera's exponential smoothing, in seconds.
const TIME_CONSTANT: f32 = 0.12;
/// Selects a direction of rotation when the target is exactly opposite.
const ROTATION_BIAS: f32 = 0.01;
/// How long each picture of an animated sprite is displayed.
const PICTURE_DURATION: Duration = Duration::from_millis(350);

/// A view of the cube that follows the player smoothly as time passes.
#[derive(Default)]
pub struct Orbit {
    /// `None` until the first `turn`. Until then the camera is always at its target.
    camera: Option<CubeCamera>,
    age: Duration,
    shows_net: bool,
}

impl Orbit {
    /// Changes between the solid cube and its net.
    pub fn toggle_net(&mut self) {
        self.shows_net = !self.shows_net;
    }

    /// Rotates the camera toward `pose` for the time `elapsed`.
    pub fn turn(&mut self, pose: Pose, elapsed: Duration) {
        let target = CubeCamera::from_pose(pose);
        let camera = self.camera.unwrap_or(target);
        let fraction = 1.0 - (-elapsed.as_secs_f32() / TIME_CONSTANT).exp();
        let rotate_vector = |from: Vector, to: Vector| match from.dot(to) < 0.0 {
            true => from.lerp(
                (to - from * from.dot(to) + camera.right() * ROTATION_BIAS).normalize(),
                fraction,
            ),
            false => from.lerp(to, fraction),
        };
        let rotated = CubeCamera::new(
            rotate_vector(camera.out, target.out),
            rotate_vector(camera.up, target.up),
            camera.focus.lerp(target.focus, fraction),
        );
        // After a long step there is nothing left to smooth.
        self.camera = Some(if fraction < 0.5 { rotated } else { target });
        self.age += elapsed;
    }

    /// Adds the layer that renders the net in `frame`. The printed frame does not change.
    pub fn show(&self, frame: &mut Frame, pose: Pose) {
        if self.shows_net {
            frame.view.layers.push(Box::new(NetOverlay(pose)));
            return;
        }
        frame.view.camera = pose.create_net_camera();
        frame.view.layers.push(Box::new(Solid {
            size: pose.size,
            camera: self.camera.unwrap_or(CubeCamera::from_pose(pose)),
            picture_index: (self.age.as_millis() / PICTURE_DURATION.as_millis()) as usize,
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::super::net::FACES;
    use super::*;

    /// Every cell except the corners, on each face that it lies on, with each of the four up directions.
    fn list_poses(size: i32) -> Vec<Pose> {
        let to_integers = |v: Vector| [v.0, v.1, v.2].map(|part| part.round() as i32);
        let half = (size - 1) as f32 / 2.0;
        let mut poses = Vec::new();
        for face in &FACES {
            for (x, y) in (0..size * size).map(|cell| (cell % size, cell / size)) {
                let flat = face.right * (x as f32 - half) + face.down * (y as f32 - half);
                let point = to_integers(flat + (face.normal() + Vector(1.0, 1.0, 1.0)) * half);
                let ups = [face.right, face.down, face.right * -1.0, face.down * -1.0];
                if x % (size - 1) != 0 || y % (size - 1) != 0 {
                    poses.extend(ups.map(|up| Pose {
                        size,
                        point,
                        out: to_integers(face.normal()),
                        up: to_integers(up),
                    }));
                }
            }
        }
        poses
    }

    #[test]
    fn each_arrow_key_moves_in_its_screen_direction() {
        for pose in [3, 4, 9, 25].into_iter().flat_map(list_poses) {
            let (camera, out, up) = (
                CubeCamera::from_pose(pose),
                Vector::from_integers(pose.out),
                Vector::from_integers(pose.up),
            );
            let right = up.cross(out);
            assert!(out.dot(camera.out) > 0.5, "{pose:?}");
            assert!(up.dot(camera.up) > up.dot(camera.right()).abs(), "{pose:?}");
            assert!(
                right.dot(camera.right()) > right.dot(camera.up).abs(),
                "{pose:?}"
            );
        }
    }

    #[test]
    fn camera_converges_between_any_two_poses_within_two_seconds() {
        for from in list_poses(3) {
            for to in list_poses(3) {
                let mut orbit = Orbit::default();
                orbit.turn(from, Duration::ZERO);
                (0..125).for_each(|_| orbit.turn(to, Duration::from_millis(16)));
                let (camera, target) = (orbit.camera.unwrap(), CubeCamera::from_pose(to));
                let alignment = camera.out.dot(target.out).min(camera.up.dot(target.up));
                assert!(alignment > 0.99, "from {from:?} to {to:?}");
            }
        }
    }
}
