pub fn strike_back(world: &mut World, id: EntityId, _target: Pos) {
    let player = world.entities[PLAYER].pos();
    try_step(world, id, player);
}
