impl Itinerary {
    fn next_direction(&mut self, pos: Pos) -> Option<Direction> {
        if *self.waypoints.get(self.next_index)? == pos {
            self.next_index += 1;
        }
        Some(pos.direction_to(*self.waypoints.get(self.next_index)?))
    }
}
