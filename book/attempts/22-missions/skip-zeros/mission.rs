impl Mission {
    fn read_waypoints(&self, slot: usize) -> Vec<Pos> {
        let xs = &self.xs[slot_range(slot)];
        let ys = &self.ys[slot_range(slot)];
        xs.iter()
            .zip(ys)
            .filter(|&(&x, &y)| (x, y) != (0, 0))
            .map(|(&x, &y)| Pos::new(x.into(), y.into()))
            .collect()
    }
}
