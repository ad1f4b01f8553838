impl Itinerary {
    /// Wrong: skips at most two equal waypoints, not all of them.
    fn next_direction(&mut self, pos: Pos) -> Option<Direction> {
        for _ in 0..2 {
            if *self.waypoints.get(self.next_index)? == pos {
                self.next_index += 1;
            }
        }
        Some(pos.direction_to(*self.waypoints.get(self.next_index)?))
    }
}
