/// Returns the room as a list of rows, from the top down. Each row runs from left to right.
pub fn build_room() -> Vec<Vec<char>> {
    let mut rows = Vec::new();
    for y in 0..HEIGHT {
        let row = Vec::new();
        for x in 0..WIDTH {
            row.push(choose_glyph(x, y));
        }
        rows.push(row);
    }
    rows[ROCK_Y][ROCK_X] = "*";
    rows;
}
