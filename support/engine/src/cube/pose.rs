//! The player's position and orientation on a cube.

use super::vector::Vector;

/// Seen from the front, x points right, y down and z away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The number of cells along one edge of the cube.
    pub size: i32,
    /// The player's cell. Each coordinate is in `0..size`.
    pub point: [i32; 3],
    /// The outward normal of the face that the player is on.
    pub out: [i32; 3],
    /// The unit vector in which the up arrow moves the player.
    pub up: [i32; 3],
}

impl Pose {
    /// The centre of the player's cell, relative to the centre of the cube.
    pub(super) fn position(self) -> Vector {
        Vector::from_integers(self.point) - Vector(1.0, 1.0, 1.0) * ((self.size - 1) as f32 / 2.0)
    }
}
