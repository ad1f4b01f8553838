/// Wrong: it ignores the result of `take_turn`, so a step onto the exit does not win.
pub fn step_toward_exit(world: &mut World) -> State {
    let next = find_next_cells(&world.cube, world.exit)[&world.player.point()];
    let direction = DIRECTIONS
        .into_iter()
        .find(|&direction| world.player.walk(direction, &world.cube).point() == next);
    world.take_turn(direction.expect("some direction leads to each open neighbour"));
    State::Playing
}
