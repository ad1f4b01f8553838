pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    if world.map[to] == Tile::Wall {
        return MoveOutcome::Blocked;
    }
    if let Some(monster) = find_kind(&world.entities, to, Kind::Monster) {
        if mover != PLAYER {
            world.start_rest(mover);
            return MoveOutcome::Blocked;
        }
        world.entities[monster].die();
    } else if let Some(key) = find_kind(&world.entities, to, Kind::Key)
        && mover == PLAYER
    {
        world.key_count += 1;
        world.entities.take_off_map(key);
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}
