//! Which steps a path may take, and what they cost.

use crate::map::Map;
use crate::pos::{Direction, Pos};
use std::f64::consts::SQRT_2;

pub type Cost = u32;

/// Integers compare exactly, unlike floats, and 577 / 408 is within 0.000003 of √2.
pub const STRAIGHT_COST: Cost = 408;
pub const DIAGONAL_COST: Cost = 577;

/// A diagonal step also needs both tiles beside it to be open, so that no path cuts a corner.
pub fn can_step(map: &Map, from: Pos, direction: Direction) -> bool {
    let to = from.step(direction);
    let sides = [Pos::new(to.x, from.y), Pos::new(from.x, to.y)];
    map.is_open(to) && (!direction.is_diagonal() || sides.iter().all(|&pos| map.is_open(pos)))
}

pub fn step_cost(direction: Direction) -> Cost {
    if direction.is_diagonal() {
        DIAGONAL_COST
    } else {
        STRAIGHT_COST
    }
}

/// The cost between two tiles if nothing is in the way. No path is cheaper.
pub fn estimate_cost(from: Pos, to: Pos) -> Cost {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    dx.min(dy) * DIAGONAL_COST + dx.abs_diff(dy) * STRAIGHT_COST
}

/// Converts `cost` to a number of straight steps.
pub fn cost_to_tiles(cost: Cost) -> f64 {
    f64::from(cost) / f64::from(STRAIGHT_COST)
}

/// The exact length of `path`, with √2 for each diagonal step.
pub fn path_length(path: &[Pos]) -> f64 {
    let directions = path
        .array_windows()
        .map(|&[from, to]| from.direction_to(to));
    let step_count = directions.len();
    let diagonal_count = directions
        .filter(|direction| direction.is_diagonal())
        .count();
    (step_count - diagonal_count) as f64 + diagonal_count as f64 * SQRT_2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimate_uses_as_many_diagonal_steps_as_possible() {
        let estimate = estimate_cost(Pos::new(5, 0), Pos::new(0, 2));
        assert_eq!(estimate, 2 * DIAGONAL_COST + 3 * STRAIGHT_COST);
    }
}
