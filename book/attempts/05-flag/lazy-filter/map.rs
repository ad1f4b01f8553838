impl Map {
    pub fn replace_all(&mut self, old_glyph: char, new_glyph: char) {
        let cells = self.positions().into_iter();
        for pos in cells.filter(|&pos| self.get(pos) == old_glyph) {
            self.set(pos, new_glyph);
        }
    }
}
