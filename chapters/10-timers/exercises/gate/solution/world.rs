use crate::entities::{Entities, EntityId, PLAYER};
use crate::level::Level;
use crate::map::{Map, Tile};
use crate::rng::GameRng;
use crate::timers::{Job, Timers};
use engine::Start;
use std::ops::RangeInclusive;
use std::time::Duration;

const GATE_PERIOD: Duration = Duration::from_secs(2);

impl World {
    pub fn new(start: &Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let Level { map, entities } = match &start.map {
            Some(rows) => Level::from_rows(rows),
            None => Level::generate(&mut rng),
        };
        let mut world = World {
            map,
            entities,
            rng,
            timers: Timers::default(),
        };
        world.start_monster_timers();
        world.set_gate_timer();
        world
    }

    /// The player has the lowest id, so this timer fires before any monster's.
    fn set_gate_timer(&mut self) {
        self.timers.set(GATE_PERIOD, PLAYER, Job::Gates);
    }

    pub fn switch_gates(&mut self) {
        for pos in self.map.positions() {
            let is_empty = self.entities.list_residents(pos).is_empty();
            if self.map[pos] == Tile::ShutGate {
                self.map[pos] = Tile::OpenGate;
            } else if self.map[pos] == Tile::OpenGate && is_empty {
                self.map[pos] = Tile::ShutGate;
            }
        }
        self.set_gate_timer();
    }
}
