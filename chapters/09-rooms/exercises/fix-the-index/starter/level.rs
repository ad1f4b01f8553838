/// Digs along the row of `from`, and then along the column of `to`.
fn dig_corridor(map: &mut Map, from: Pos, to: Pos) {
    let corner = Pos { x: to.x, y: from.y };
    dig_rect(map, &Rect::from_corners(from, corner));
    dig_rect(map, Rect::from_corners(corner, to));
}
