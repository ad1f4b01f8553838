const ATTACK_DAMAGE: Damage = 1;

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
        label: format!("-{}", damage),
    }
}
