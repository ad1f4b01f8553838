impl<'a> Search<'a> {
    /// Expands the best tile of the frontier and returns it, or `None` if the frontier is empty.
    pub fn expand_next(&mut self) -> Option<Pos> {
        None
    }

    /// Every tile from the start to the goal. The goal must have been expanded.
    pub fn build_path(&self) -> Vec<Pos> {
        Vec::new()
    }

    /// Stores a node for `pos` and adds it to the frontier, unless its node costs `cost` or less.
    fn reach_tile(&mut self, _pos: Pos, _parent: Pos, _cost: Cost) {}
}
