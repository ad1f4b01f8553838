//! What an attack does to its victim.

use crate::entities::{Entities, Entity, EntityId};
use crate::events::{Cue, Event};
use crate::health::Damage;
use crate::kind::Kind;
use crate::pos::Pos;

const ATTACK_DAMAGE: Damage = Damage(1);

/// Carries out one attack, and returns the event that describes it.
pub fn resolve_attack(entities: &mut Entities, attacker: EntityId, victim: EntityId) -> Event {
    let from = entities[attacker].pos();
    apply_damage(&mut entities[victim], ATTACK_DAMAGE, from)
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
