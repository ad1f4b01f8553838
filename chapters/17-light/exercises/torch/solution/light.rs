use crate::entities::{Entities, Layer};
use crate::map::{Map, Tile};
use crate::pos::{Pos, Rect};
use engine::Frame;
use std::collections::HashSet;
use std::time::Duration;

const MIN_LIGHT_RADIUS: i32 = 2;

const SECONDS_PER_CELL: u64 = 10;

/// The radius of a torch that has burnt for `elapsed`.
pub fn compute_radius(elapsed: Duration) -> i32 {
    let lost_cells = elapsed.as_secs() / SECONDS_PER_CELL;
    (LIGHT_RADIUS - lost_cells as i32).max(MIN_LIGHT_RADIUS)
}
