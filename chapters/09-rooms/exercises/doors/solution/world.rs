use crate::doors::add_doors;
use crate::entities::Entities;
use crate::level::Level;
use crate::map::Map;
use crate::rng::GameRng;
use engine::Start;

impl World {
    pub fn new(start: &Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let Level { mut map, entities } = match &start.map {
            Some(rows) => Level::from_rows(rows),
            None => Level::generate(&mut rng),
        };
        add_doors(&mut map, &entities);
        World { map, entities }
    }
}
