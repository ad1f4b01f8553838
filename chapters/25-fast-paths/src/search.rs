//! A* on the board, with buffers that are reused from one search to the next.

use crate::board::{Board, Compass};
use crate::cost::{Cost, STRAIGHT_COST, estimate_cost};
use crate::landmarks::Landmarks;
use crate::map::Map;
use crate::pos::Pos;
use crate::progress::ReachedTile;
use prefetch_index::prefetch_index;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The bits of a frontier entry that hold the index. The largest board has 2,002 x 2,002 tiles.
const INDEX_BITS: u32 = 22;
/// The largest tie-breaker that fits in the ten bits above the index.
const MAX_TIE_BREAKER: Cost = 1023;

/// A tile that the search expands.
#[derive(Clone, Copy)]
pub struct Expansion {
    pub pos: Pos,
    /// The heading of the last step to `pos`, or `None` at the start.
    pub heading: Option<Compass>,
    pub goal: Pos,
}

/// A tile to continue from, and the heading of the last step to it.
pub type Successor = (Pos, Compass);

/// Decides where a path can continue from a tile. The game uses jumps, and the course's benchmark
/// compares them with single steps.
pub trait Expander {
    fn new(board: &Board) -> Self;

    /// Adds tiles to `successors`. The path to each must be clear if its diagonal steps come first.
    fn find_successors(&self, board: &Board, from: Expansion, successors: &mut Vec<Successor>);

    /// Starts loading what `find_successors` reads about the tile at `index` into the cache.
    fn prefetch(&self, _index: usize) {}
}

#[derive(Clone, Copy, Default)]
struct SearchNode {
    /// The search that wrote this node. To any other search, the tile is not yet reached.
    generation: u32,
    cost: Cost,
    /// The index of the tile that this one was reached from. A `u32` keeps the node small.
    parent: u32,
    heading: Option<Compass>,
    is_expanded: bool,
}

pub struct Search<E> {
    board: Board,
    expander: E,
    landmarks: Landmarks,
    /// One for each tile of the board.
    nodes: Vec<SearchNode>,
    frontier: Frontier,
    successors: Vec<Successor>,
    generation: u32,
    goal: Pos,
}

impl<E: Expander> Search<E> {
    pub fn new(map: &Map, max_landmarks: usize) -> Search<E> {
        let board = Board::new(map);
        Search {
            expander: E::new(&board),
            landmarks: Landmarks::new(&board, max_landmarks),
            nodes: vec![SearchNode::default(); board.tile_count()],
            board,
            frontier: Frontier::default(),
            successors: Vec::new(),
            generation: 0,
            goal: Pos::new(0, 0),
        }
    }

    /// Discards the previous search. A new generation is faster than clearing every node.
    pub fn reset(&mut self) {
        if self.generation == u32::MAX {
            self.nodes.fill(SearchNode::default());
            self.generation = 0;
        }
        self.generation += 1;
        self.frontier.clear();
    }

    /// Whether the search between two open tiles is likely to be shorter from `goal` to `start`.
    pub fn is_faster_backward(&self, start: Pos, goal: Pos) -> bool {
        let (start, goal) = (self.board.index_of(start), self.board.index_of(goal));
        self.landmarks.is_faster_backward(start, goal)
    }

    /// Begins a search between two open tiles. Call `reset` first.
    pub fn begin(&mut self, start: Pos, goal: Pos) {
        let index = self.board.index_of(start);
        self.goal = goal;
        self.nodes[index] = SearchNode {
            generation: self.generation,
            parent: index as u32,
            ..SearchNode::default()
        };
        self.frontier.push(index, 0, estimate_cost(start, goal));
    }

    /// Expands the best tile of the frontier and returns it, or `None` if the frontier is empty.
    pub fn expand_next(&mut self) -> Option<Pos> {
        let mut index = self.frontier.pop()?;
        while self.nodes[index].is_expanded {
            index = self.frontier.pop()?;
        }
        self.nodes[index].is_expanded = true;
        let pos = self.board.pos_of(index);
        if pos != self.goal {
            self.reach_successors(index, pos);
        }
        Some(pos)
    }

    /// Every tile from the start to the goal. The goal must have been expanded.
    pub fn build_path(&self) -> Vec<Pos> {
        let mut index = self.board.index_of(self.goal);
        let max_steps = self.nodes[index].cost / STRAIGHT_COST;
        let mut path = Vec::with_capacity(max_steps as usize + 1);
        path.push(self.goal);
        while self.parent_of(index) != index {
            let to = self.board.pos_of(index);
            index = self.parent_of(index);
            let from = self.board.pos_of(index);
            let step_counts = (0..from.distance_to(to)).rev();
            path.extend(step_counts.map(|step_count| move_toward(from, to, step_count)));
        }
        path.reverse();
        path
    }

    pub fn list_reached(&self) -> Vec<ReachedTile> {
        self.nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| node.generation == self.generation)
            .map(|(index, node)| ReachedTile {
                pos: self.board.pos_of(index),
                cost: node.cost,
                is_expanded: node.is_expanded,
            })
            .collect()
    }

    fn parent_of(&self, index: usize) -> usize {
        self.nodes[index].parent as usize
    }

    fn reach_successors(&mut self, parent_index: usize, pos: Pos) {
        let (parent, goal) = (self.nodes[parent_index], self.goal);
        let from = Expansion {
            pos,
            heading: parent.heading,
            goal,
        };
        self.successors.clear();
        self.expander
            .find_successors(&self.board, from, &mut self.successors);
        self.prefetch_successors();
        for &(next, heading) in &self.successors {
            let (index, cost) = (
                self.board.index_of(next),
                parent.cost + estimate_cost(pos, next),
            );
            let node = &mut self.nodes[index];
            if node.generation != self.generation || cost < node.cost {
                *node = SearchNode {
                    generation: self.generation,
                    cost,
                    parent: parent_index as u32,
                    heading: Some(heading),
                    is_expanded: false,
                };
                let bound = self.landmarks.lower_bound(index, self.board.index_of(goal));
                self.frontier
                    .push(index, cost, estimate_cost(next, goal).max(bound));
            }
        }
    }

    /// Starts loading the data of every successor into the cache. On a large board, the processor
    /// then waits for memory once, instead of once for each successor.
    fn prefetch_successors(&self) {
        for &(pos, _) in &self.successors {
            let index = self.board.index_of(pos);
            prefetch_index(&self.nodes, index);
            self.landmarks.prefetch(index);
            self.expander.prefetch(index);
        }
    }
}

/// The position after `step_count` steps from `from` toward `to`, with the diagonal steps first.
fn move_toward(from: Pos, to: Pos, step_count: i32) -> Pos {
    let move_on_axis = |from: i32, to: i32| to.min(from + step_count).max(from - step_count);
    Pos::new(move_on_axis(from.x, to.x), move_on_axis(from.y, to.y))
}

/// Each entry is packed into one number, so that a comparison is one instruction. From the high
/// bits to the low bits, it holds the total cost, the estimate in tiles, and the index.
#[derive(Default)]
struct Frontier {
    heap: BinaryHeap<Reverse<u64>>,
}

impl Frontier {
    /// Removes every entry, and keeps the allocated memory.
    fn clear(&mut self) {
        self.heap.clear();
    }

    fn push(&mut self, index: usize, cost: Cost, estimate: Cost) {
        let total = u64::from(cost + estimate);
        let tie_breaker = u64::from((estimate / STRAIGHT_COST).min(MAX_TIE_BREAKER));
        let entry = total << Cost::BITS | tie_breaker << INDEX_BITS | index as u64;
        self.heap.push(Reverse(entry));
    }

    /// Removes the best entry, and returns its index.
    fn pop(&mut self) -> Option<usize> {
        let Reverse(entry) = self.heap.pop()?;
        Some((entry % (1 << INDEX_BITS)) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cost::DIAGONAL_COST;

    #[test]
    fn frontier_pops_by_total_cost_and_then_by_estimate() {
        let last_index = 2002 * 2002 - 1;
        let expected_order = [
            (last_index, 9 * STRAIGHT_COST, 0),
            (7, 8 * STRAIGHT_COST, STRAIGHT_COST),
            (8, 8 * STRAIGHT_COST, STRAIGHT_COST),
            (5, 2 * STRAIGHT_COST, 7 * STRAIGHT_COST),
            (3, STRAIGHT_COST, 8 * STRAIGHT_COST),
            (2, 8 * STRAIGHT_COST, DIAGONAL_COST),
            (1, 0, 2000 * STRAIGHT_COST),
            (0, 1, 2000 * STRAIGHT_COST),
        ];
        let mut frontier = Frontier::default();
        for &(index, cost, estimate) in expected_order.iter().rev() {
            frontier.push(index, cost, estimate);
        }
        for (index, _, _) in expected_order {
            assert_eq!(frontier.pop(), Some(index));
        }
        assert_eq!(frontier.pop(), None);
    }
}
