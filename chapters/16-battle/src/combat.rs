//! What an attack does to its victim.

use crate::entities::{Entities, Entity, EntityId};
use crate::events::{Cue, Event};
use crate::health::Damage;
use crate::kind::Kind;
use crate::pos::Pos;
use crate::rng::GameRng;
use std::time::Duration;

/// The shortest time between two attacks of the player.
pub const ATTACK_COOLDOWN: Duration = Duration::from_millis(400);
/// The time from the player's attack until the monster strikes back.
pub const STRIKE_BACK_DELAY: Duration = Duration::from_millis(500);
/// On average, one attack in this many misses.
const ATTACKS_PER_MISS: usize = 5;

/// Carries out one attack, and returns the event that describes it.
pub fn resolve_attack(
    entities: &mut Entities,
    attacker: EntityId,
    victim: EntityId,
    rng: &mut GameRng,
) -> Event {
    let from = entities[attacker].pos();
    match roll_damage(entities[attacker].kind.stats().strength, rng) {
        Some(damage) => apply_damage(&mut entities[victim], damage, from),
        None => Event {
            cue: Cue::Miss,
            from,
            at: entities[victim].pos(),
            label: String::from("miss"),
        },
    }
}

/// Random damage from 1 to `strength`, or `None` if the attack misses.
fn roll_damage(strength: u32, rng: &mut GameRng) -> Option<Damage> {
    if rng.random_index(ATTACKS_PER_MISS) == 0 {
        return None;
    }
    Some(Damage(rng.random_u32(1..=strength)))
}

/// Reduces the health of `victim`, and returns the event. `from` is the attacker's cell.
pub fn apply_damage(victim: &mut Entity, damage: Damage, from: Pos) -> Event {
    victim.health = victim.health.reduce_by(damage);
    let cue = match (victim.kind, victim.is_dead()) {
        (Kind::Player, false) => Cue::Hurt,
        (Kind::Player, true) => Cue::PlayerDeath,
        (_, false) => Cue::Hit,
        (_, true) => Cue::MonsterDeath,
    };
    Event {
        cue,
        from,
        at: victim.pos(),
        label: format!("-{}", damage.0),
    }
}
