fn advance_time(world: &mut World, elapsed: Duration) {
    let until = world.timers.now() + elapsed;
    while let Some(timer) = world.timers.pop_due(until) {
        world.timers.advance_to(until);
        fire_timer(world, timer);
    }
    world.timers.advance_to(until);
}
