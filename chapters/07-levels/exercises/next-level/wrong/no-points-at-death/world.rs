impl World {
    /// Wrong: robots that die in the same turn as the player give no points.
    fn play_robots_turn(&mut self) {
        let count_before = self.map.find_all(ROBOT).len();
        move_robots(&mut self.map, self.player, &mut self.rng);
        let count_after = self.map.find_all(ROBOT).len();
        if !self.is_player_hit() {
            self.score += (count_before - count_after) * POINTS_PER_ROBOT;
        }
        if count_before > 0 && count_after == 0 {
            self.state = State::Won;
        }
    }
}
