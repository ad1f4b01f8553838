impl Landmarks {
    /// No path between two tiles is cheaper than the difference of their costs to a landmark.
    pub fn lower_bound(&self, from: usize, to: usize) -> Cost {
        let pairs = self.costs_of(from).iter().zip(self.costs_of(to));
        pairs.map(|(from, to)| from.abs_diff(to)).fold(0, Cost::max)
    }
}
