use crate::cost::{Cost, can_step, estimate_cost, get_slowdown, step_cost};
use crate::map::Map;
use crate::pos::{Direction, Pos};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl<'a> Search<'a> {
    fn reach_neighbours(&mut self, pos: Pos, cost: Cost) {
        for &direction in &Direction::ALL {
            if can_step(self.map, pos, direction) {
                let next = pos.step(direction);
                let step = step_cost(direction) * get_slowdown(self.map, next);
                self.reach_tile(next, pos, cost + step);
            }
        }
    }
}
