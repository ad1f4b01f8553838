//! The chasers, and how they choose their steps.

use crate::cube::Cube;
use crate::distance::measure_distance;
use crate::geometry::Point;

#[derive(Clone, Copy, Debug)]
pub struct Chaser {
    pub point: Point,
    /// A chaser never steps straight back, or it could move between two cells for ever.
    pub previous_point: Point,
}

/// Returns whether one of `chasers` is at `point`.
pub fn is_occupied(point: Point, chasers: &[Chaser]) -> bool {
    chasers.iter().any(|chaser| chaser.point == point)
}

/// Returns `chaser` after one step toward `target`. If it has no free cell to step to, it stays,
/// and its own cell becomes its previous point.
pub fn steer_chaser(chaser: Chaser, target: Point, cube: &Cube, chasers: &[Chaser]) -> Chaser {
    let nearest = cube
        .list_open_neighbours(chaser.point)
        .into_iter()
        .filter(|&next| next != chaser.previous_point && !is_occupied(next, chasers))
        .min_by_key(|&next| measure_distance(next, target, cube.size()));
    Chaser {
        point: nearest.unwrap_or(chaser.point),
        previous_point: chaser.point,
    }
}

/// Moves each chaser one step toward `target`, in the order of the list.
pub fn move_chasers(chasers: &mut [Chaser], target: Point, cube: &Cube) {
    for index in 0..chasers.len() {
        chasers[index] = steer_chaser(chasers[index], target, cube, chasers);
    }
}
