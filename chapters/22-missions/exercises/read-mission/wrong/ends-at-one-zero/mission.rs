impl Mission {
    /// Wrong: ends a route where either coordinate is 0, not only at (0, 0).
    fn read_waypoints(&self, slot: usize) -> Vec<Pos> {
        let xs = &self.xs[slot_range(slot)];
        let ys = &self.ys[slot_range(slot)];
        xs.iter()
            .zip(ys)
            .take_while(|&(&x, &y)| x != 0 && y != 0)
            .map(|(&x, &y)| Pos::new(x.into(), y.into()))
            .collect()
    }
}
