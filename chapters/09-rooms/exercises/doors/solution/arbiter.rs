/// Moves `mover` to `to`, unless that cell is a wall or holds an entity.
pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    if world.map[to] == Tile::Door {
        world.map[to] = Tile::Floor;
        return MoveOutcome::Blocked;
    }
    if world.map[to] == Tile::Wall || !world.entities.list_residents(to).is_empty() {
        return MoveOutcome::Blocked;
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}
