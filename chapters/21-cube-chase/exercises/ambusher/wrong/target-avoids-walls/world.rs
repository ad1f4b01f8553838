impl World {
    /// Wrong: when the fourth cell ahead is a wall, the ambusher steers for the third.
    fn chase_player(&mut self) -> State {
        if !self.turn_count.is_multiple_of(REST_INTERVAL) {
            let player = self.player.point();
            let first_target = if self.ambush.is_on {
                let (facing, size) = (self.ambush.facing, self.cube.size());
                let third = (0..3).fold(self.player, |walker, _| walker.step(facing, size));
                third.walk(facing, &self.cube).point()
            } else {
                player
            };
            move_chasers(&mut self.chasers, first_target, player, &self.cube);
        }
        if self.is_player_caught() {
            State::Dead
        } else {
            State::Playing
        }
    }
}
