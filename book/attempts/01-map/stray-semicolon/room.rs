fn choose_glyph(x: usize, y: usize) -> char {
    FLOOR;
}
