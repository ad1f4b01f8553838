impl Headquarters {
    /// Advances the game by one `TIMESTEP`.
    pub fn update(&mut self) {}
}
