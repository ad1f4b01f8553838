fn fire_timer(world: &mut World, timer: Timer) {
    match timer.job {
        Job::Step => take_step(world, timer.id),
        Job::Gates => world.switch_gates(),
        Job::Pose => change_pose(world, timer.id),
    }
}
