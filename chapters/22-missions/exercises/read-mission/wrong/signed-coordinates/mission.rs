impl Mission {
    /// Wrong: reads each coordinate as an `i8`, so one above 127 becomes negative.
    fn read_waypoints(&self, slot: usize) -> Vec<Pos> {
        let xs = &self.xs[slot_range(slot)];
        let ys = &self.ys[slot_range(slot)];
        xs.iter()
            .zip(ys)
            .take_while(|&(&x, &y)| (x, y) != (0, 0))
            .map(|(&x, &y)| Pos::new((x as i8).into(), (y as i8).into()))
            .collect()
    }
}
