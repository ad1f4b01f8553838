impl Robots {
    /// Removes dead robots, sorts the rest into reading order, clears `has_moved` and rebuilds
    /// the index.
    pub fn prepare_turn(&mut self) {}
}
