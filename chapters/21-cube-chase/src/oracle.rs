//! Breadth-first search: slow but simple, and used only by tests to check the distance formula.
#![cfg(test)]

use crate::cube::Cube;
use crate::geometry::Point;
use std::collections::{HashMap, VecDeque};

/// Returns the least number of steps from `start` to each cell that it can reach, itself included.
pub fn search_distances(cube: &Cube, start: Point) -> HashMap<Point, i32> {
    let mut distances = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        for next in cube.list_open_neighbours(cell) {
            if distances.contains_key(&next) {
                continue;
            }
            distances.insert(next, distance + 1);
            queue.push_back((next, distance + 1));
        }
    }
    distances
}
