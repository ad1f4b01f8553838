impl Mission {
    /// A route for each slot that has a valid ship type and at least one waypoint, in slot order.
    pub fn routes(&self) -> Vec<Route> {
        Vec::new()
    }
}
