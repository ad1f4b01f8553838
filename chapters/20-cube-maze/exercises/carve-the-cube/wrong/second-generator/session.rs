impl GameSession {
    /// Wrong: it carves with a second generator, so the stored one gives another next seed.
    pub fn new(size: i32, seed: u64) -> GameSession {
        let rng = GameRng::new(seed);
        let world = World::new(size, &mut GameRng::new(seed));
        GameSession {
            size,
            seed,
            rng,
            world,
            state: State::Playing,
            growth: GrowthAnimation::default(),
            camera: Camera::new(size),
        }
    }
}
