impl Pilot {
    /// In the mode `Move`, gives an idle `ship` its next step, or finishes at the end of the route.
    pub fn steer(&mut self, _ship: &mut Ship) {}
}

impl Itinerary {
    /// Skips the next waypoints while they equal `pos`, and returns the direction to the one after
    /// them. Returns `None` at the end of the route.
    fn next_direction(&mut self, _pos: Pos) -> Option<Direction> {
        None
    }
}
