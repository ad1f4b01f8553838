impl Map {
    /// Returns the positions that hold `glyph`, in reading order.
    pub fn find_all(&self, glyph: char) -> Vec<Pos> {
        self.positions()
            .into_iter()
            .filter(|pos| self.get(pos) == glyph)
    }

    /// Writes `new_glyph` into every cell that holds `old_glyph`.
    pub fn replace_all(&mut self, old_glyph: char, new_glyph: char) {
        let cells = self.positions().into_iter();
        for pos in cells.filter(|&pos| self.get(pos) == old_glyph) {
            self.set(pos, new_glyph);
        }
    }
}
