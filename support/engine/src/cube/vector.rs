//! Points and directions in space.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector(pub f32, pub f32, pub f32);

impl Vector {
    pub fn from_integers([x, y, z]: [i32; 3]) -> Vector {
        Vector(x as f32, y as f32, z as f32)
    }

    pub fn dot(self, other: Vector) -> f32 {
        self.0 * other.0 + self.1 * other.1 + self.2 * other.2
    }

    pub fn cross(self, other: Vector) -> Vector {
        Vector(
            self.1 * other.2 - self.2 * other.1,
            self.2 * other.0 - self.0 * other.2,
            self.0 * other.1 - self.1 * other.0,
        )
    }

    /// The same direction, with length 1.
    pub fn normalize(self) -> Vector {
        self * (1.0 / self.dot(self).sqrt())
    }

    /// Linear interpolation: `self` at `fraction` 0, and `other` at 1.
    pub fn lerp(self, other: Vector, fraction: f32) -> Vector {
        self + (other - self) * fraction
    }
}

impl Add for Vector {
    type Output = Vector;

    fn add(self, other: Vector) -> Vector {
        Vector(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl Sub for Vector {
    type Output = Vector;

    fn sub(self, other: Vector) -> Vector {
        self + other * -1.0
    }
}

impl Mul<f32> for Vector {
    type Output = Vector;

    fn mul(self, factor: f32) -> Vector {
        Vector(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}
