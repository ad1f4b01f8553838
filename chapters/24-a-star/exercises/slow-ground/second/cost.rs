use crate::map::{Map, Tile};
use crate::pos::{Direction, Pos};
use std::f64::consts::SQRT_2;

const SLOW_FACTOR: Cost = 3;

/// The factor by which the tile at `pos` multiplies the cost of entering it.
pub fn get_slowdown(map: &Map, pos: Pos) -> Cost {
    if map.get(pos) == Some(Tile::Slow) {
        SLOW_FACTOR
    } else {
        1
    }
}
