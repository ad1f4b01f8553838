impl Game for World {
    fn press(&mut self, key: Key) {
        match (self.state, key) {
            (State::Playing, _) => handle_key(self, key),
            (State::Won, Key::Enter) => self.start_next_level(),
            (State::Dead, _) => {}
        }
    }
}
