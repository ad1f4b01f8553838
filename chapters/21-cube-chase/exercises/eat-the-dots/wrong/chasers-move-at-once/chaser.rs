/// Wrong: each chaser avoids the cells where the others were before this turn.
pub fn move_chasers(chasers: &mut [Chaser], target: Point, cube: &Cube) {
    let before = chasers.to_vec();
    for chaser in chasers {
        *chaser = steer_chaser(*chaser, target, cube, &before);
    }
}
