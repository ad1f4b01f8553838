impl World {
    pub fn take_turn(&mut self, direction: Direction) {
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.player = target;
        }
        if self.map.get(self.player) == ROCK {
            self.state = State::Dead;
        }
    }
}
