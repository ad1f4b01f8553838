pub fn count_jumps(route: &Route) -> usize {
    measure_gaps(route).filter(|&distance| distance > 1).count()
}

pub fn count_pauses(route: &Route) -> usize {
    measure_gaps(route)
        .filter(|&distance| distance == 0)
        .count()
}

/// The distance from each waypoint to the next.
fn measure_gaps(route: &Route) -> impl Iterator<Item = i32> {
    let pairs = route.waypoints.windows(2);
    pairs.map(|pair| pair[0].distance_to(pair[1]))
}
