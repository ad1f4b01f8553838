/// Moves each chaser one step, in the order of the list.
/// The first steers toward `first_target`, and the others toward `target`.
pub fn move_chasers(chasers: &mut [Chaser], first_target: Point, target: Point, cube: &Cube) {
    for index in 0..chasers.len() {
        let target = if index == 0 { first_target } else { target };
        chasers[index] = steer_chaser(chasers[index], target, cube, chasers);
    }
}
