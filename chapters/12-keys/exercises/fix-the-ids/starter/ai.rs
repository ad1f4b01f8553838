/// Tries one step unless the monster is resting, and sets its step timer again.
pub fn take_step(world: &mut World, id: EntityId) {
    let monster = &world.entities[id];
    if !world.is_resting(id) {
        let from = monster.pos();
        let player = world.entities[PLAYER].pos();
        let direction = choose_direction(from, player, &mut world.rng);
        try_step(world, id, from.step(direction));
    }
    // The step above may have started a rest, so test again.
    if world.is_resting(id) {
        let delay = monster.ready_at - world.timers.now();
        world.timers.set(delay, id, Job::Step);
    } else {
        world.set_step_timer(id);
    }
}
