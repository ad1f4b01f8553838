const INNER_LEFT: usize = 35;
const INNER_RIGHT: usize = 50;
const INNER_TOP: usize = 5;
const INNER_BOTTOM: usize = 15;
const DOOR_Y: usize = 10;

/// Returns `WALL` on the outline of either room, except in the door, and `FLOOR` elsewhere.
fn choose_glyph(x: usize, y: usize) -> char {
    if x == INNER_LEFT && y == DOOR_Y {
        FLOOR
    } else if is_on_outline(x, y, 0, 0, WIDTH - 1, HEIGHT - 1)
        || is_on_outline(x, y, INNER_LEFT, INNER_TOP, INNER_RIGHT, INNER_BOTTOM)
    {
        WALL
    } else {
        FLOOR
    }
}

fn is_on_outline(x: usize, y: usize, left: usize, top: usize, right: usize, bottom: usize) -> bool {
    let within = x >= left && x <= right && y >= top && y <= bottom;
    within && (x == left || x == right || y == top || y == bottom)
}
