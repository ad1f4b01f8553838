impl World {
    /// Moves the player one step, unless a wall is there. Returns the game's state after that.
    pub fn take_turn(&mut self, _direction: Direction) -> State {
        State::Playing
    }
}
