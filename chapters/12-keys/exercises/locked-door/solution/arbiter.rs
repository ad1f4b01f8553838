/// Moves `mover` to `to` if the entities there allow it, and applies their effects.
pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    if world.map[to] == Tile::Wall || find_kind(&world.entities, to, Kind::OpenChest).is_some() {
        return MoveOutcome::Blocked;
    }
    if let Some(door) = find_kind(&world.entities, to, Kind::Door) {
        if mover == PLAYER && world.key_count > 0 {
            world.key_count -= 1;
            world.entities.take_off_map(door);
        }
        return MoveOutcome::Blocked;
    }
    if let Some(chest) = find_kind(&world.entities, to, Kind::Chest) {
        if mover == PLAYER && world.key_count > 0 {
            world.key_count -= 1;
            world.entities[chest].kind = Kind::OpenChest;
        }
        return MoveOutcome::Blocked;
    }
    if find_kind(&world.entities, to, Kind::Player).is_some() {
        if mover == PLAYER {
            return MoveOutcome::Blocked;
        }
        world.entities[PLAYER].die();
    }
    if let Some(monster) = find_kind(&world.entities, to, Kind::Monster) {
        if mover != PLAYER {
            world.start_rest(mover);
            return MoveOutcome::Blocked;
        }
        world.entities[monster].die();
    }
    if let Some(key) = find_kind(&world.entities, to, Kind::Key)
        && mover == PLAYER
    {
        world.key_count += 1;
        world.entities.take_off_map(key);
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}
