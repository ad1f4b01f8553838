// Wrong: the lower right diagonal is not checked.

fn is_doorway(map: &Map, pos: Pos) -> bool {
    let is_floor = |dx, dy| {
        let (x, y) = (pos.x + dx, pos.y + dy);
        map[Pos { x, y }] == Tile::Floor
    };
    let is_passage = is_floor(-1, 0) == is_floor(1, 0)
        && is_floor(0, -1) == is_floor(0, 1)
        && is_floor(1, 0) != is_floor(0, 1);
    let opens_out = is_floor(-1, -1) || is_floor(1, -1) || is_floor(-1, 1);
    is_floor(0, 0) && is_passage && opens_out
}
