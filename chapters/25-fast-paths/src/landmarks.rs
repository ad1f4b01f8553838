//! A better estimate, from the exact cost between each tile and some landmarks at the map's edge.

use crate::board::{Board, Compass};
use crate::cost::{Cost, STRAIGHT_COST, estimate_cost, step_cost};
use crate::pos::Pos;
use prefetch_index::prefetch_index;

pub const MAX_LANDMARKS: usize = 32;
/// Limits the table to 40 MB. A larger map gets fewer landmarks.
const MAX_STORED_COSTS: usize = 10_000_000;
const UNREACHED: Cost = Cost::MAX;

pub struct Landmarks {
    count: usize,
    /// For each tile in turn, its cost to each landmark, or 0 if there is no path.
    costs: Vec<Cost>,
}

impl Landmarks {
    pub fn new(board: &Board, max_count: usize) -> Landmarks {
        // On a map with few corners, jumps alone make a search short.
        let count = (count_corners(board).isqrt() / 4)
            .min(max_count)
            .min(MAX_STORED_COSTS / board.tile_count());
        let mut costs = vec![0; board.tile_count() * count];
        if count > 0 {
            let region = find_main_region(board);
            let costs_by_landmark: Vec<Vec<Cost>> = choose_landmarks(board, &region, count)
                .map(|landmark| compute_costs(board, landmark))
                .collect();
            for &(index, _) in &region {
                for (landmark, landmark_costs) in costs_by_landmark.iter().enumerate() {
                    costs[index * count + landmark] = landmark_costs[index];
                }
            }
        }
        Landmarks { count, costs }
    }

    /// The cost from the tile at `index` to each landmark.
    pub fn costs_of(&self, index: usize) -> &[Cost] {
        &self.costs[index * self.count..][..self.count]
    }

    /// Starts loading `costs_of(index)` into the cache. They span up to three cache lines.
    pub fn prefetch(&self, index: usize) {
        let costs = self.costs_of(index);
        for offset in [0, self.count / 2, self.count.saturating_sub(1)] {
            prefetch_index(costs, offset);
        }
    }

    /// No path between two tiles is cheaper than the difference of their costs to a landmark.
    pub fn lower_bound(&self, from: usize, to: usize) -> Cost {
        let pairs = self.costs_of(from).iter().zip(self.costs_of(to));
        pairs
            .map(|(from, to)| from.abs_diff(*to))
            .fold(0, Cost::max)
    }

    /// Whether the landmarks behind `start` give a higher bound than those beyond `goal`.
    pub fn is_faster_backward(&self, start: usize, goal: usize) -> bool {
        let compute_bound = |far, near| {
            let pairs = self.costs_of(far).iter().zip(self.costs_of(near));
            pairs
                .map(|(far, near)| far.saturating_sub(*near))
                .fold(0, Cost::max)
        };
        let (forward, backward) = (compute_bound(start, goal), compute_bound(goal, start));
        // `forward` is 0 if `start` is outside the main region, where a search soon ends.
        0 < forward && forward < backward
    }
}

/// Counts the tiles where a diagonal step is blocked, but both straight steps beside it are not.
fn count_corners(board: &Board) -> usize {
    let has_corner = |&index: &usize| {
        Compass::STRAIGHT.iter().any(|heading| {
            let can_step = |eighths| board.can_step(index, heading.rotate(eighths));
            can_step(0) && !can_step(1) && can_step(2)
        })
    };
    board.open_indices().filter(has_corner).count()
}

/// The index and position of each tile that is connected to the middle of the map. A landmark in a
/// small enclosed region would be useless.
fn find_main_region(board: &Board) -> Vec<(usize, Pos)> {
    let open: Vec<usize> = board.open_indices().collect();
    let costs = compute_costs(board, open[open.len() / 2]);
    open.into_iter()
        .filter(|&index| costs[index] != UNREACHED)
        .map(|index| (index, board.pos_of(index)))
        .collect()
}

/// The indices of the tiles of `region` that are nearest to `count` points on the board's edge.
fn choose_landmarks(
    board: &Board,
    region: &[(usize, Pos)],
    count: usize,
) -> impl Iterator<Item = usize> {
    let bottom_right = board.pos_of(board.tile_count() - 1);
    (0..count).filter_map(move |number| {
        let target = find_perimeter_point(bottom_right, number, count);
        let nearest = region
            .iter()
            .min_by_key(|&&(_, pos)| estimate_cost(pos, target));
        nearest.map(|&(index, _)| index)
    })
}

/// Point `number` of `count` evenly spaced points, clockwise from (0, 0) through `bottom_right`.
fn find_perimeter_point(bottom_right: Pos, number: usize, count: usize) -> Pos {
    let half_perimeter = bottom_right.x + bottom_right.y;
    let distance = 2 * half_perimeter * number as i32 / count as i32;
    let x = (distance % half_perimeter).min(bottom_right.x);
    let y = (distance % half_perimeter - bottom_right.x).max(0);
    if distance < half_perimeter {
        Pos::new(x, y)
    } else {
        Pos::new(bottom_right.x - x, bottom_right.y - y)
    }
}

/// The cost from `start` to every tile, by Dijkstra's search with buckets instead of a heap.
/// A bucket covers the cost of one straight step, so its tiles cannot lower each other's costs.
fn compute_costs(board: &Board, start: usize) -> Vec<Cost> {
    let steps = Compass::ALL.map(|heading| (board.offset(heading), step_cost(heading.direction())));
    let mut costs = vec![UNREACHED; board.tile_count()];
    costs[start] = 0;
    // A step leads at most two buckets further.
    let mut buckets = [vec![start], Vec::new(), Vec::new()];
    let mut first_bucket = 0;
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        while let Some(index) = buckets[0].pop() {
            let (cost_so_far, exits) = (costs[index], board.exits(index));
            for (bit, (offset, step)) in steps.into_iter().enumerate() {
                let (next, cost) = (index.wrapping_add_signed(offset), cost_so_far + step);
                if exits >> bit & 1 == 1 && cost < costs[next] {
                    let bucket = cost / STRAIGHT_COST;
                    if bucket != costs[next] / STRAIGHT_COST {
                        buckets[(bucket - first_bucket) as usize].push(next);
                    }
                    costs[next] = cost;
                }
            }
        }
        buckets.rotate_left(1);
        first_bucket += 1;
    }
    costs
}
