impl Game for World {
    /// Wrong: the arm for `Key::Up` is deleted instead of repaired.
    fn press(&mut self, key: Key) {
        match key {
            Key::Left => self.take_turn(Direction::Left),
            Key::Right => self.take_turn(Direction::Right),
            Key::Down => self.take_turn(Direction::Down),
            Key::Wait => self.take_turn(Direction::Stay),
            _ => {}
        }
    }
}
