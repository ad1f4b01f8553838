impl Game for GameSession {
    fn tick(&mut self, elapsed: Duration) {
        advance_time(&mut self.world, elapsed);
    }
}
