impl World {
    pub fn take_turn(&mut self, direction: Direction) {
        self.player = self.player.step(direction);
    }
}
