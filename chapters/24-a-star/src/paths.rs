//! The pathfinder: the only interface between the game and the search algorithm.

use crate::astar::Search;
use crate::map::Map;
use crate::pos::Pos;
use crate::progress::{ReachedTile, SearchOutcome, SearchProgress};

/// Its methods take `&mut self`, so that a faster algorithm can reuse buffers between searches.
pub struct Pathfinder {
    map: Map,
}

impl Pathfinder {
    pub fn new(map: &Map) -> Pathfinder {
        Pathfinder { map: map.clone() }
    }

    /// A shortest path, including `start` and `goal`, or `None` if there is no path.
    pub fn find_path(&mut self, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
        let mut search = Search::new(&self.map, start, goal);
        while search.expand_next()? != goal {}
        Some(search.build_path())
    }

    /// The state of the search from `start` to `goal` after at most `max_steps` expansions.
    pub fn trace_search(&mut self, start: Pos, goal: Pos, max_steps: usize) -> SearchProgress {
        let mut search = Search::new(&self.map, start, goal);
        let outcome = (0..max_steps).find_map(|_| match search.expand_next() {
            Some(pos) if pos == goal => Some(SearchOutcome::Path(search.build_path())),
            Some(_) => None,
            None => Some(SearchOutcome::NoPath),
        });
        let reached = self.map.positions().filter_map(|pos| {
            search.node(pos).map(|node| ReachedTile {
                pos,
                cost: node.cost,
                is_expanded: node.is_expanded,
            })
        });
        SearchProgress {
            reached: reached.collect(),
            outcome: outcome.unwrap_or(SearchOutcome::Unfinished),
        }
    }
}
