impl World {
    /// Wrong: the cell that the player leaves becomes floor, even if it held a rock.
    pub fn take_turn(&mut self, direction: Direction) {
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.map.set(self.player, '.');
            self.player = target;
        }
    }
}
