impl Mission {
    /// The waypoints of `slot`. They end before the first (0, 0), or at the end of the slot.
    fn read_waypoints(&self, slot: usize) -> Vec<Pos> {
        let xs = self.xs[slot_range(slot)];
        let ys = &self.ys[slot_range(slot)];
        xs.iter()
            .zip(ys)
            .take_while(|&(&x, &y)| (x, y) != (0, 0))
            .map(|(&x, &y)| Pos::new(x.into(), y.into()))
            .collect()
    }
}
