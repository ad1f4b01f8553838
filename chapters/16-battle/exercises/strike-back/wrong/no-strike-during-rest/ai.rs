// Wrong: a resting monster does not strike back.

/// Tries a step onto `target`, but only if the monster is directly beside that cell.
pub fn strike_back(world: &mut World, id: EntityId, target: Pos) {
    if !world.is_resting(id) && world.entities[id].pos().distance_squared(target) == 1 {
        try_step(world, id, target);
    }
}
