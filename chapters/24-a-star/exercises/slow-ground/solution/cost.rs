use crate::map::{Map, Tile};
use crate::pos::{Direction, Pos};
use std::f64::consts::SQRT_2;

const SLOW_FACTOR: Cost = 3;

/// The factor by which the tile at `pos` multiplies the cost of entering it.
pub fn cost_factor(map: &Map, pos: Pos) -> Cost {
    if map.get(pos) == Some(Tile::Slow) {
        SLOW_FACTOR
    } else {
        1
    }
}

/// The cost of `path`, or `None` if none of its steps enters slow ground.
pub fn compute_slow_path_cost(map: &Map, path: &[Pos]) -> Option<Cost> {
    let has_slow_step = path[1..].iter().any(|&pos| cost_factor(map, pos) > 1);
    let costs = path
        .array_windows()
        .map(|&[from, to]| step_cost(from.direction_to(to)) * cost_factor(map, to));
    has_slow_step.then(|| costs.sum())
}
