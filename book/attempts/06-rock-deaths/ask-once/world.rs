impl World {
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        if self.map.get(target) != WALL {
            self.player = target;
        }
        move_robots(&mut self.map, self.player, &mut self.rng);
        if self.is_player_hit() {
            self.state = State::Dead;
        }
    }
}
