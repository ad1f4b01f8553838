impl World {
    /// Wrong: the chasers still move in the turn in which the player eats the last dot.
    pub fn take_turn(&mut self, direction: Direction) -> State {
        let next = self.player.walk(direction, &self.cube);
        // A bump into a wall is not a turn, or holding an arrow a moment too long would be fatal.
        if next == self.player && direction != Direction::Stay {
            return State::Playing;
        }
        self.player = next;
        self.turn_count += 1;
        if self.is_player_caught() {
            return State::Dead;
        }
        self.eat_dot();
        if self.dot_count == 0 {
            self.chase_player();
            return State::Won;
        }
        self.chase_player()
    }
}
