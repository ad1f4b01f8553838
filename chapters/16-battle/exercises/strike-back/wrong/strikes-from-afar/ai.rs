// Wrong: a diagonal neighbour counts as beside the tile.

/// Tries a step onto `target`, but only if the monster is directly beside that cell.
pub fn strike_back(world: &mut World, id: EntityId, target: Pos) {
    if (1..=2).contains(&world.entities[id].pos().distance_squared(target)) {
        try_step(world, id, target);
    }
}
