impl World {
    /// Wrong: a second rock stops the push as a wall does, so the player survives it.
    pub fn take_turn(&mut self, direction: Direction) {
        let target = self.player.step(direction);
        let behind = target.step(direction);
        if self.map.get(target) == ROCK && self.map.get(behind) == FLOOR {
            self.push_rock(target, behind);
        }
        if self.map.get(target) == FLOOR {
            self.player = target;
        }
    }
}
