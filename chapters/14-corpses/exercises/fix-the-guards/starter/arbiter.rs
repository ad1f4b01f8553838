impl Entry {
    /// Whether this rule allows a mover into the cell of `resident`.
    fn allows_mover(self, resident: &Entity) -> bool {
        match self {
            Entry::Accept => true,
            Entry::RefuseWhileAlive if resident.is_dead => true,
            Entry::Refuse => false,
            Entry::RefuseWhileAlive if !resident.is_dead() => false,
        }
    }
}

/// Runs the action for `collision` unless the resident is dead, and returns whether the mover
/// may enter.
fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
    if !world.entities[collision.resident].is_dead() {
        action(world, collision);
    }
    entry.allows_mover(world.entities[collision.resident])
}
