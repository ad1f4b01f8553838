//! The pathfinder: the only interface between the game and the search algorithm.

use crate::jumps::JumpTable;
use crate::landmarks::MAX_LANDMARKS;
use crate::map::Map;
use crate::pos::Pos;
use crate::progress::{SearchOutcome, SearchProgress};
use crate::search::{Expander, Search};

pub type Pathfinder = GenericPathfinder<JumpTable>;

pub struct GenericPathfinder<E> {
    map: Map,
    search: Search<E>,
}

impl<E: Expander> GenericPathfinder<E> {
    /// Computes every table that does not depend on the start or the goal.
    pub fn new(map: &Map) -> GenericPathfinder<E> {
        GenericPathfinder::with_landmarks(map, MAX_LANDMARKS)
    }

    pub fn with_landmarks(map: &Map, max_landmarks: usize) -> GenericPathfinder<E> {
        GenericPathfinder {
            map: map.clone(),
            search: Search::new(map, max_landmarks),
        }
    }

    /// A shortest path, including `start` and `goal`, or `None` if there is no path.
    pub fn find_path(&mut self, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
        // A path has the same length in both directions, so the search may begin at either end.
        if self.may_have_path(start, goal) && self.search.is_faster_backward(start, goal) {
            let mut path = self.run_search(goal, start)?;
            path.reverse();
            return Some(path);
        }
        self.run_search(start, goal)
    }

    /// The state of the search from `start` to `goal` after at most `max_steps` expansions.
    pub fn trace_search(&mut self, start: Pos, goal: Pos, max_steps: usize) -> SearchProgress {
        self.begin_search(start, goal);
        let outcome = (0..max_steps).find_map(|_| match self.search.expand_next() {
            Some(pos) if pos == goal => Some(SearchOutcome::Path(self.search.build_path())),
            Some(_) => None,
            None => Some(SearchOutcome::NoPath),
        });
        SearchProgress {
            reached: self.search.list_reached(),
            outcome: outcome.unwrap_or(SearchOutcome::Unfinished),
        }
    }

    fn run_search(&mut self, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
        self.begin_search(start, goal);
        while self.search.expand_next()? != goal {}
        Some(self.search.build_path())
    }

    /// If there can be no path, the frontier stays empty, so the search ends at its first step.
    fn begin_search(&mut self, start: Pos, goal: Pos) {
        self.search.reset();
        if self.may_have_path(start, goal) {
            self.search.begin(start, goal);
        }
    }

    fn may_have_path(&self, start: Pos, goal: Pos) -> bool {
        self.map.is_open(start) && self.map.is_open(goal)
    }
}
