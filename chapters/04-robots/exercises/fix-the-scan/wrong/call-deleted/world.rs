impl World {
    /// Wrong: the call of `move_robots` is deleted instead of repaired.
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        match self.map.get(target) {
            WALL | ROBOT => {}
            _ => self.player = target,
        }
        if self.map.get(self.player) == ROCK {
            self.state = State::Dead;
        }
    }
}
