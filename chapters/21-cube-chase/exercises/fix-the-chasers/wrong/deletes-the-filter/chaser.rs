/// Wrong: it deletes the call of `filter`, instead of repairing its closure.
pub fn steer_chaser(chaser: Chaser, target: Point, cube: &Cube, chasers: &[Chaser]) -> Chaser {
    let nearest = cube
        .list_open_neighbours(chaser.point)
        .into_iter()
        .min_by_key(|&next| measure_distance(next, target, cube.size()));
    Chaser {
        point: nearest.unwrap_or(chaser.point),
        previous_point: chaser.point,
    }
}
