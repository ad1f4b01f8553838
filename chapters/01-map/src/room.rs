//! The room that the game is played in, and the glyphs that it is made of.

pub const WALL: char = '#';
pub const FLOOR: char = '.';
pub const ROCK: char = '*';

const WIDTH: usize = 60;
const HEIGHT: usize = 21;
const ROCK_X: usize = 20;
const ROCK_Y: usize = 6;

/// Returns the room as a list of rows, from the top down. Each row runs from left to right.
pub fn build_room() -> Vec<Vec<char>> {
    let mut rows = Vec::new();
    for y in 0..HEIGHT {
        let mut row = Vec::new();
        for x in 0..WIDTH {
            row.push(choose_glyph(x, y));
        }
        rows.push(row);
    }
    rows[ROCK_Y][ROCK_X] = ROCK;
    rows
}

/// Returns `WALL` if column `x` of row `y` is on the room's border, and `FLOOR` otherwise.
fn choose_glyph(x: usize, y: usize) -> char {
    if x == 0 || y == 0 || x == WIDTH - 1 || y == HEIGHT - 1 {
        WALL
    } else {
        FLOOR
    }
}
