fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    let is_player = collision.mover == PLAYER;
    if kind == Kind::Key && is_player {
        take_key(world, collision);
    } else if kind == Kind::Chest && is_player {
        open_chest(world, collision);
    } else if kind == Kind::Monster && !is_player {
        rest_mover(world, collision);
    } else if kind.is_creature() && collision.resident != collision.mover {
        kill_resident(world, collision);
        return true;
    }
    kind == Kind::Key
}
