impl World {
    /// Wrong: the robots do not move when the player bumps into a robot.
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        match self.map.get(target) {
            WALL => {}
            ROBOT => return,
            _ => self.player = target,
        }
        if self.map.get(self.player) == ROCK {
            self.state = State::Dead;
        } else {
            move_robots(&mut self.map, self.player, &mut self.rng);
        }
    }
}
