fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
    if entry == Entry::Refuse {
        return false;
    }
    action(world, collision);
    true
}
