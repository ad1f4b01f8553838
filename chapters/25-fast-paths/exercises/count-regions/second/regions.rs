use crate::cost::can_step;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use std::collections::BTreeMap;

pub fn count_regions(map: &Map) -> usize {
    label_regions(map).into_values().max().unwrap_or(0)
}

/// The region of each open tile, counted from 1.
pub fn label_regions(map: &Map) -> BTreeMap<Pos, usize> {
    let mut regions = BTreeMap::new();
    let mut region = 0;
    for start in map.positions() {
        if !map.is_open(start) || regions.contains_key(&start) {
            continue;
        }
        region += 1;
        regions.insert(start, region);
        let mut stack = vec![start];
        while let Some(pos) = stack.pop() {
            for direction in Direction::ALL {
                let next = pos.step(direction);
                if can_step(map, pos, direction) && regions.insert(next, region).is_none() {
                    stack.push(next);
                }
            }
        }
    }
    regions
}
