/// Wrong: counts each waypoint that equals any earlier one, not only the previous one.
pub fn count_pauses(route: &Route) -> usize {
    let waypoints = &route.waypoints;
    (1..waypoints.len())
        .filter(|&index| waypoints[..index].contains(&waypoints[index]))
        .count()
}
