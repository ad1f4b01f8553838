fn add_status(frame: &mut Frame, routes: &[Route]) {
    frame.status(
        "jumps",
        join_values(routes, crate::route_stats::count_jumps),
    );
    frame.status(
        "pauses",
        join_values(routes, crate::route_stats::count_pauses),
    );
    frame.status("points", join_values(routes, |route| route.waypoints.len()));
}
