impl Pilot {
    /// Wrong: sets the lap count to 1 instead of adding 1.
    fn start_next_lap(&mut self, ship: &mut Ship) {
        self.itinerary.restart();
        if let Some(direction) = self.itinerary.next_direction(ship.pos()) {
            self.lap_count = 1;
            ship.push_command(Command::Move(direction));
        }
    }
}
