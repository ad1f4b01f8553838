//! The state that the rules read and change.

use crate::entities::{Entities, EntityId, PLAYER};
use crate::events::Event;
use crate::level::Level;
use crate::map::Map;
use crate::rng::GameRng;
use crate::timers::{Job, Timers};
use engine::Start;
use std::ops::RangeInclusive;
use std::time::Duration;

const STEP_DELAY_MS: RangeInclusive<u32> = 1000..=1500;
const POSE_DELAY_MS: RangeInclusive<u32> = 500..=550;
const REST_DURATION: Duration = Duration::from_secs(5);

pub struct World {
    pub map: Map,
    pub entities: Entities,
    pub rng: GameRng,
    pub timers: Timers,
    /// How many keys the player carries.
    pub key_count: u32,
    /// What happened during the last key press or tick.
    pub events: Vec<Event>,
}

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
            key_count: 0,
            events: Vec::new(),
        };
        world.start_monster_timers();
        world
    }

    pub fn is_game_over(&self) -> bool {
        self.entities[PLAYER].is_dead()
    }

    fn start_monster_timers(&mut self) {
        for id in self.entities.monster_ids() {
            self.set_step_timer(id);
            self.set_pose_timer(id);
        }
    }

    /// Sets the timer for the monster's next step, with a random delay.
    pub fn set_step_timer(&mut self, id: EntityId) {
        let delay_ms = self.rng.random_u32(STEP_DELAY_MS);
        let delay = Duration::from_millis(u64::from(delay_ms));
        self.timers.set(delay, id, Job::Step);
    }

    /// Sets the timer for the monster's next change of pose, with a random delay.
    pub fn set_pose_timer(&mut self, id: EntityId) {
        let delay_ms = self.rng.random_u32(POSE_DELAY_MS);
        let delay = Duration::from_millis(u64::from(delay_ms));
        self.timers.set(delay, id, Job::Pose);
    }

    pub fn start_rest(&mut self, id: EntityId) {
        self.entities[id].ready_at = self.timers.now() + REST_DURATION;
    }

    pub fn is_resting(&self, id: EntityId) -> bool {
        self.timers.now() < self.entities[id].ready_at
    }
}
