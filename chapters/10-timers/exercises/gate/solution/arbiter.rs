/// Moves `mover` to `to`, unless that cell is a wall or holds an entity.
pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    let is_solid = world.map[to] == Tile::Wall || world.map[to] == Tile::ShutGate;
    if is_solid || !world.entities.list_residents(to).is_empty() {
        return MoveOutcome::Blocked;
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}
