fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    if !kind.is_creature() {
        let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
        action(world, collision);
        return entry == Entry::Accept;
    }
    if kind == Kind::Monster && collision.mover != PLAYER {
        rest_mover(world, collision);
    } else if collision.resident != collision.mover {
        kill_resident(world, collision);
        return true;
    }
    false
}
