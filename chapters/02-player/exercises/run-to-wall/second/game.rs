impl Game for World {
    fn press(&mut self, key: Key) {
        match key {
            Key::Left => self.take_turn(Direction::Left),
            Key::Right => self.take_turn(Direction::Right),
            Key::Up => self.take_turn(Direction::Up),
            Key::Down => self.take_turn(Direction::Down),
            Key::Wait => self.take_turn(Direction::Stay),
            Key::Letter('h') => self.run_to_wall(Direction::Left),
            Key::Letter('j') => self.run_to_wall(Direction::Down),
            Key::Letter('k') => self.run_to_wall(Direction::Up),
            Key::Letter('l') => self.run_to_wall(Direction::Right),
            _ => {}
        }
    }
}
