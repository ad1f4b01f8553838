impl Map {
    /// Wrong: the line that writes `new_glyph` is deleted instead of repaired.
    pub fn replace_all(&mut self, old_glyph: char, new_glyph: char) {
        for pos in self.find_all(old_glyph) {}
    }
}
