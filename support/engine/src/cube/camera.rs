//! The orientation from which the cube is rendered.

use super::pose::Pose;
use super::vector::Vector;

/// The camera starts to tilt toward an edge at most this many cells before it.
const TILT_DISTANCE: f32 = 7.0;
/// The camera never faces a side directly, where a cube would look like a square.
const MIN_TILT: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct CubeCamera {
    /// The unit vector from the cube toward the viewer.
    pub out: Vector,
    /// The unit vector that points up on screen.
    pub up: Vector,
    /// The point that stays on screen when the cube is too large to fit.
    pub focus: Vector,
}

impl CubeCamera {
    /// Makes `out` and `up` orthonormal.
    pub fn new(out: Vector, up: Vector, focus: Vector) -> CubeCamera {
        let out = out.normalize();
        let up = (up - out * up.dot(out)).normalize();
        CubeCamera { out, up, focus }
    }

    /// On an edge both faces give the same `out`, so the camera is continuous across it.
    pub fn from_pose(pose: Pose) -> CubeCamera {
        let (out, up) = (
            Vector::from_integers(pose.out),
            Vector::from_integers(pose.up),
        );
        let (focus, half) = (pose.position(), (pose.size - 1) as f32 / 2.0);
        let tilt_along = |axis: Vector| {
            let offset = focus.dot(axis);
            let amount = (1.0 - (half - offset.abs()) / half.min(TILT_DISTANCE)).max(MIN_TILT);
            axis * if offset < 0.0 { -amount } else { amount }
        };
        CubeCamera::new(out + tilt_along(up.cross(out)) + tilt_along(up), up, focus)
    }

    pub fn right(&self) -> Vector {
        self.up.cross(self.out)
    }
}
