// Wrong: the line that calls the action is deleted.

/// Runs the action for `collision`, and returns whether the mover may enter.
fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
    entry == Entry::Accept
}
