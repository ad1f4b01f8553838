use crate::entities::{Entities, Layer};
use crate::map::Map;
use crate::pos::{Pos, Rect};
use engine::Frame;
use std::collections::HashSet;

/// The floor within `radius` that is in sight of `lamp`, and every wall that touches that floor.
fn find_lit_cells(_map: &Map, lamp: Pos, _radius: i32) -> HashSet<Pos> {
    list_square(lamp, 0).into_iter().collect()
}
