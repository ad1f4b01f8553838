/// Returns `chaser` after one step toward `target`. If it has no free cell to step to, it stays,
/// and its own cell becomes its previous point.
pub fn steer_chaser(chaser: Chaser, target: Point, cube: &Cube, chasers: &[Chaser]) -> Chaser {
    let nearest = cube
        .list_open_neighbours(chaser.point)
        .into_iter()
        .filter(|next| next != chaser.previous_point && !is_occupied(next, chasers))
        .min_by_key(|&next| measure_distance(next, target, cube.size()));
    Chaser {
        point: nearest,
        previous_point: chaser.point,
    }
}

/// Moves each chaser one step toward `target`, in the order of the list.
pub fn move_chasers(chasers: &mut [Chaser], target: Point, cube: &Cube) {
    for chaser in chasers.iter_mut() {
        *chaser = steer_chaser(*chaser, target, cube, chasers);
    }
}
