fn fire_timer(world: &mut World, timer: Timer) {
    // An ignored timer is not set again, so the dead soon have no timers.
    if world.is_game_over() || world.entities[timer.id].is_dead() {
        return;
    }
    match timer.job {
        Job::Step => take_step(world, timer.id),
        Job::Pose => change_pose(world, timer.id),
        Job::StrikeBack => strike_back(world, timer.id, target),
    }
}
