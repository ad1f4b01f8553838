impl GameSession {
    /// Starts a game with a new seed. A typed map is used again, and a random map is replaced.
    fn restart_game(&mut self) {
        self.start.seed = self.world.rng.random_seed();
        self.world = World::new(self.start);
    }
}
