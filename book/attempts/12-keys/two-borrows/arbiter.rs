pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    let walker = &mut world.entities[mover];
    for id in world.entities.list_residents(to) {
        let resident = &mut world.entities[id];
        if walker.kind != resident.kind {
            resident.die();
        }
    }
    MoveOutcome::Blocked
}
