pub fn steer_chaser(chaser: Chaser, target: Point, cube: &Cube, chasers: &[Chaser]) -> Chaser {
    let nearest = cube
        .list_open_neighbours(chaser.point)
        .into_iter()
        .filter(|&next| !is_occupied(next, chasers))
        .min_by_key(|&next| measure_distance(next, target, cube.size()));
    Chaser {
        point: nearest.unwrap_or(chaser.point),
        previous_point: chaser.point,
    }
}
