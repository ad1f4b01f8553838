impl Rect {
    /// Every cell of the rectangle, in reading order.
    pub fn positions(&self) -> Vec<Pos> {
        let mut positions = Vec::new();
        for y in self.rows {
            positions.extend(self.columns.clone().map(|x| Pos { x, y }));
        }
        positions
    }
}
