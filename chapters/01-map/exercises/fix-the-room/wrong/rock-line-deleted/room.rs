/// Wrong: the line that places the rock is deleted instead of repaired.
pub fn build_room() -> Vec<Vec<char>> {
    let mut rows = Vec::new();
    for y in 0..HEIGHT {
        let mut row = Vec::new();
        for x in 0..WIDTH {
            row.push(choose_glyph(x, y));
        }
        rows.push(row);
    }
    rows
}
