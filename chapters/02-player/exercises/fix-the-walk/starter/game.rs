impl Game for World {
    fn press(&mut self, key: Key) {
        match key {
            Key::Left => self.take_turn(Direction::Left),
            Key::Right => self.take_turn(Direction::Right),
            Key::Up => self.take_turn(Up),
            Key::Down => self.take_turn(Direction::Down),
            Key::Wait => self.take_turn(Direction::Stay),
            _ => {}
        }
    }
}
