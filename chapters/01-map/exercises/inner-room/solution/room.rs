const INNER_LEFT: usize = 35;
const INNER_RIGHT: usize = 50;
const INNER_TOP: usize = 5;
const INNER_BOTTOM: usize = 15;
const DOOR_Y: usize = 10;

/// Returns `WALL` on the border and around the inner room, and `FLOOR` elsewhere.
fn choose_glyph(x: usize, y: usize) -> char {
    let on_border = is_on_edge(x, y, 0, 0, WIDTH - 1, HEIGHT - 1);
    let on_inner = is_on_edge(x, y, INNER_LEFT, INNER_TOP, INNER_RIGHT, INNER_BOTTOM);
    let is_door = x == INNER_LEFT && y == DOOR_Y;
    if on_border || (on_inner && !is_door) {
        WALL
    } else {
        FLOOR
    }
}

/// Returns whether a cell is one of the outermost cells of a rectangle.
fn is_on_edge(x: usize, y: usize, left: usize, top: usize, right: usize, bottom: usize) -> bool {
    let within = x >= left && x <= right && y >= top && y <= bottom;
    within && (x == left || x == right || y == top || y == bottom)
}
