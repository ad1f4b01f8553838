impl GameSession {
    /// Handles a key while the game is not over.
    fn handle_key(&mut self, key: Key) {
        if let Some(direction) = Direction::from_key(key) {
            self.state = self.world.take_turn(direction);
        } else if key == Key::Letter('t') {
            self.world.ambush.is_marked = !self.world.ambush.is_marked;
        } else if key == Key::Letter('b') {
            self.world.ambush.is_on = !self.world.ambush.is_on;
        }
    }
}
