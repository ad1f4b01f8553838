impl World {
    /// Moves the player one cell in `direction`, unless that cell is a wall.
    pub fn take_turn(&self, direction: Direction) {
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.player = target;
        }
    }
}
