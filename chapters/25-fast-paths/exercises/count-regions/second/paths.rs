use crate::jumps::JumpTable;
use crate::landmarks::MAX_LANDMARKS;
use crate::map::Map;
use crate::pos::Pos;
use crate::progress::{SearchOutcome, SearchProgress};
use crate::regions::label_regions;
use crate::search::{Expander, Search};
use std::collections::BTreeMap;

pub struct GenericPathfinder<E> {
    map: Map,
    search: Search<E>,
    regions: BTreeMap<Pos, usize>,
}

impl<E: Expander> GenericPathfinder<E> {
    pub fn with_landmarks(map: &Map, max_landmarks: usize) -> GenericPathfinder<E> {
        GenericPathfinder {
            map: map.clone(),
            search: Search::new(map, max_landmarks),
            regions: label_regions(map),
        }
    }

    fn may_have_path(&self, start: Pos, goal: Pos) -> bool {
        let regions = [start, goal].map(|pos| self.regions.get(&pos));
        self.map.is_open(start) && regions[0] == regions[1]
    }
}
