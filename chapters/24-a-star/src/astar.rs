//! A* search: always expands the tile with the lowest cost so far plus estimated cost to the goal.

use crate::cost::{Cost, can_step, estimate_cost, step_cost};
use crate::map::Map;
use crate::pos::{Direction, Pos};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The width and height of a chunk of `NodeTable`, in tiles.
const CHUNK_SIDE: usize = 16;

/// What a search knows about a tile that it has reached.
#[derive(Clone, Copy)]
pub struct SearchNode {
    /// The cost of the cheapest known path from the start.
    pub cost: Cost,
    /// The previous tile on that path. The start is its own parent.
    pub parent: Pos,
    /// Once a tile is expanded, its `cost` is final.
    pub is_expanded: bool,
}

pub struct Search<'a> {
    map: &'a Map,
    goal: Pos,
    nodes: NodeTable,
    /// Tiles by priority. Of two with the same priority, the first in reading order comes first.
    frontier: BinaryHeap<Reverse<(u64, Pos)>>,
}

impl<'a> Search<'a> {
    /// If `start` or `goal` is not open, the frontier is empty, so the search finds no path.
    pub fn new(map: &'a Map, start: Pos, goal: Pos) -> Search<'a> {
        let mut search = Search {
            map,
            goal,
            nodes: NodeTable::new(map),
            frontier: BinaryHeap::new(),
        };
        if map.is_open(start) && map.is_open(goal) {
            search.reach_tile(start, start, 0);
        }
        search
    }

    /// The node of `pos`, which must be inside the map, or `None` if it has not been reached.
    pub fn node(&self, pos: Pos) -> Option<SearchNode> {
        self.nodes.get(pos)
    }

    /// Expands the best tile of the frontier and returns it, or `None` if the frontier is empty.
    pub fn expand_next(&mut self) -> Option<Pos> {
        loop {
            let Reverse((_, pos)) = self.frontier.pop()?;
            let mut node = self.nodes.get(pos)?;
            // A tile that was reached again at a lower cost has two entries in the heap.
            if !node.is_expanded {
                node.is_expanded = true;
                self.nodes.set(pos, node);
                self.reach_neighbours(pos, node.cost);
                return Some(pos);
            }
        }
    }

    /// Every tile from the start to the goal. The goal must have been expanded.
    pub fn build_path(&self) -> Vec<Pos> {
        let mut pos = self.goal;
        let mut path = vec![pos];
        while let Some(node) = self.nodes.get(pos).filter(|node| node.parent != pos) {
            pos = node.parent;
            path.push(pos);
        }
        path.reverse();
        path
    }

    fn reach_neighbours(&mut self, pos: Pos, cost: Cost) {
        for &direction in &Direction::ALL {
            if can_step(self.map, pos, direction) {
                self.reach_tile(pos.step(direction), pos, cost + step_cost(direction));
            }
        }
    }

    /// Stores a node for `pos` and adds it to the frontier, unless its node costs `cost` or less.
    fn reach_tile(&mut self, pos: Pos, parent: Pos, cost: Cost) {
        if self.nodes.get(pos).is_some_and(|old| old.cost <= cost) {
            return;
        }
        let node = SearchNode {
            cost,
            parent,
            is_expanded: false,
        };
        self.nodes.set(pos, node);
        let priority = compute_priority(cost, estimate_cost(pos, self.goal));
        self.frontier.push(Reverse((priority, pos)));
    }
}

/// Orders by `cost + estimate`, and then by `estimate`. One number compares faster than two.
fn compute_priority(cost: Cost, estimate: Cost) -> u64 {
    u64::from(cost + estimate) << Cost::BITS | u64::from(estimate)
}

/// The nodes in square chunks. A chunk is allocated on first use, so a short search is cheap.
struct NodeTable {
    chunks: Vec<Vec<Option<SearchNode>>>,
    chunks_per_row: usize,
}

impl NodeTable {
    fn new(map: &Map) -> NodeTable {
        let [chunks_per_row, row_count] =
            [map.width(), map.height()].map(|tiles| (tiles as usize).div_ceil(CHUNK_SIDE));
        NodeTable {
            chunks: vec![Vec::new(); chunks_per_row * row_count],
            chunks_per_row,
        }
    }

    fn get(&self, pos: Pos) -> Option<SearchNode> {
        let (chunk, index) = self.indices_of(pos);
        *self.chunks[chunk].get(index)?
    }

    fn set(&mut self, pos: Pos, node: SearchNode) {
        let (chunk, index) = self.indices_of(pos);
        if self.chunks[chunk].is_empty() {
            self.chunks[chunk] = vec![None; CHUNK_SIDE * CHUNK_SIDE];
        }
        self.chunks[chunk][index] = Some(node);
    }

    /// The index of the chunk that contains `pos`, and the index of `pos` in that chunk.
    fn indices_of(&self, pos: Pos) -> (usize, usize) {
        let (x, y) = (pos.x as usize, pos.y as usize);
        (
            y / CHUNK_SIDE * self.chunks_per_row + x / CHUNK_SIDE,
            y % CHUNK_SIDE * CHUNK_SIDE + x % CHUNK_SIDE,
        )
    }
}
