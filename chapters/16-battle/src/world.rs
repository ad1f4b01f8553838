//! The state that the rules read and change.

use crate::entities::{Entities, EntityId, PLAYER};
use crate::events::{Cue, Event};
use crate::health::Health;
use crate::kind::Kind;
use crate::level::Level;
use crate::map::Map;
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::timers::{Job, Timers};
use engine::Start;
use std::ops::RangeInclusive;
use std::time::Duration;

const POSE_DELAY_MS: RangeInclusive<u32> = 500..=550;
const REST_DURATION: Duration = Duration::from_secs(5);
const FIRST_LEVEL: u32 = 1;
/// This many levels below the first, monsters are twice as fast.
const LEVELS_TO_DOUBLE_SPEED: u32 = 4;
const GOLD_PER_LEVEL: u32 = 25;
const CHEST_HEALING: Health = Health(3);

pub struct World {
    pub map: Map,
    pub entities: Entities,
    pub rng: GameRng,
    pub timers: Timers,
    /// How many keys the player carries.
    pub key_count: u32,
    pub gold: u32,
    pub level_number: u32,
    /// What happened during the last key press or tick.
    pub events: Vec<Event>,
}

impl World {
    pub fn new(start: &Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let Level { map, entities } = match &start.map {
            Some(rows) => Level::from_rows(rows),
            None => Level::generate(FIRST_LEVEL, &mut rng),
        };
        let mut world = World {
            map,
            entities,
            rng,
            timers: Timers::default(),
            key_count: 0,
            gold: 0,
            level_number: FIRST_LEVEL,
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
        let stats = self.entities[id].kind.stats();
        let base_delay_ms = self.rng.random_u32(stats.step_delay_ms);
        let speed = LEVELS_TO_DOUBLE_SPEED + self.level_number - FIRST_LEVEL;
        // With a delay of 0, the timer would fire again and again at the same time.
        let delay_ms = (base_delay_ms * LEVELS_TO_DOUBLE_SPEED / speed).max(1);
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

    /// Gives the player gold or hit points from the chest at `chest_pos`. The hit points may
    /// rise above the player's full health.
    pub fn collect_loot(&mut self, chest_pos: Pos) {
        if self.rng.random_bool() {
            let gold = GOLD_PER_LEVEL * self.level_number;
            self.gold += gold;
            self.add_player_event(Cue::Treasure, chest_pos, format!("{gold} gold"));
        } else {
            let player = &mut self.entities[PLAYER];
            player.health = player.health.increase_by(CHEST_HEALING);
            self.add_player_event(Cue::Heal, chest_pos, format!("+{} hp", CHEST_HEALING.0));
        }
    }

    pub fn has_stairs_at(&self, pos: Pos) -> bool {
        let ids = self.entities.list_residents(pos);
        ids.iter().any(|&id| self.entities[id].kind == Kind::Stairs)
    }

    /// Replaces the level with the next one. Every id except `PLAYER` then means another entity.
    pub fn descend(&mut self) {
        self.level_number += 1;
        let Level { map, mut entities } = Level::generate(self.level_number, &mut self.rng);
        entities[PLAYER].health = self.entities[PLAYER].health;
        self.map = map;
        self.entities = entities;
        self.timers = Timers::default();
        self.start_monster_timers();
        let label = format!("level {}", self.level_number);
        self.add_player_event(Cue::Stairs, self.entities[PLAYER].pos(), label);
    }

    fn add_player_event(&mut self, cue: Cue, at: Pos, label: String) {
        let from = self.entities[PLAYER].pos();
        self.events.push(Event {
            cue,
            from,
            at,
            label,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_world(row: &str) -> World {
        let map = Some(vec![row.chars().collect()]);
        World::new(&Start {
            map,
            ..Start::default()
        })
    }

    #[test]
    fn monsters_are_twice_as_fast_on_level_five() {
        let measure_delay_ms = |level_number| {
            let mut world = create_world("@.m");
            world.level_number = level_number;
            world.timers = Timers::default();
            world.set_step_timer(world.entities.monster_ids()[0]);
            let timer = world.timers.pop_due(Duration::MAX).unwrap();
            assert_eq!(timer.job, Job::Step);
            timer.due.as_millis()
        };
        assert!((1000..=1500).contains(&measure_delay_ms(1)));
        assert_eq!(measure_delay_ms(5), measure_delay_ms(1) / 2);
    }

    #[test]
    fn treasure_adds_25_gold_for_each_level() {
        let mut world = create_world("@c");
        world.level_number = 3;
        world.gold = 10;
        world.collect_loot(Pos { x: 1, y: 0 });
        assert_eq!(world.gold, 85);
        assert_eq!(world.events[0].label, "75 gold");
    }
}
