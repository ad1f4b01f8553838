pub fn count_jumps(route: &Route) -> usize {
    list_gaps(route).into_iter().filter(|&gap| gap > 1).count()
}

pub fn count_pauses(route: &Route) -> usize {
    list_gaps(route).into_iter().filter(|&gap| gap == 0).count()
}

/// The distance from each waypoint to the next.
fn list_gaps(route: &Route) -> Vec<i32> {
    let pairs = route.waypoints.iter().zip(&route.waypoints[1..]);
    pairs.map(|(from, &to)| from.distance_to(to)).collect()
}
