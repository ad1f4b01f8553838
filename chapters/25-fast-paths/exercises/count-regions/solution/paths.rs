use crate::jumps::JumpTable;
use crate::landmarks::MAX_LANDMARKS;
use crate::map::Map;
use crate::pos::Pos;
use crate::progress::{SearchOutcome, SearchProgress};
use crate::regions::Regions;
use crate::search::{Expander, Search};

pub struct GenericPathfinder<E> {
    map: Map,
    search: Search<E>,
    regions: Regions,
}

impl<E: Expander> GenericPathfinder<E> {
    pub fn with_landmarks(map: &Map, max_landmarks: usize) -> GenericPathfinder<E> {
        GenericPathfinder {
            map: map.clone(),
            search: Search::new(map, max_landmarks),
            regions: Regions::new(map),
        }
    }

    fn may_have_path(&self, start: Pos, goal: Pos) -> bool {
        self.map.is_open(start) && self.map.is_open(goal) && self.regions.are_connected(start, goal)
    }
}
