//! The state that the rules read and change.

use crate::entities::Entities;
use crate::level::Level;
use crate::map::Map;
use crate::rng::GameRng;
use engine::Start;

pub struct World {
    pub map: Map,
    pub entities: Entities,
}

impl World {
    pub fn new(start: &Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let Level { map, entities } = match &start.map {
            Some(rows) => Level::from_rows(rows),
            None => Level::generate(&mut rng),
        };
        World { map, entities }
    }
}
