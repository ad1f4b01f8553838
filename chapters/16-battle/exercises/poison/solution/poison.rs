//! Damage that arrives in several doses, one each second.

use crate::combat::apply_damage;
use crate::entities::{Entity, EntityId};
use crate::events::Event;
use crate::health::Damage;
use crate::timers::{Job, Timers};
use std::time::Duration;

const DOSE_COUNT: u32 = 3;
const DOSE_INTERVAL: Duration = Duration::from_secs(1);
const DOSE_DAMAGE: Damage = Damage(1);

pub fn set_poison_timers(timers: &mut Timers, victim: EntityId) {
    for dose in 1..=DOSE_COUNT {
        timers.set(DOSE_INTERVAL * dose, victim, Job::Poison);
    }
}

pub fn apply_poison(victim: &mut Entity) -> Event {
    let from = victim.pos();
    apply_damage(victim, DOSE_DAMAGE, from)
}
