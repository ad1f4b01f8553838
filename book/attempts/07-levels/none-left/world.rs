impl World {
    fn play_robots_turn(&mut self) {
        move_robots(&mut self.map, self.player, &mut self.rng);
        if self.map.find_all(ROBOT).is_empty() {
            self.state = State::Won;
        }
    }
}
