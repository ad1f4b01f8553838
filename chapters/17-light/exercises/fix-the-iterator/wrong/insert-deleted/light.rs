// Wrong: the line that lights a floor cell is deleted.

/// The floor within `radius` that is in sight of `lamp`, and every wall that touches that floor.
fn find_lit_cells(map: &Map, lamp: Pos, radius: i32) -> HashSet<Pos> {
    let mut lit = HashSet::new();
    for pos in list_square(lamp, radius) {
        if lamp.distance_squared(pos) <= radius * radius && is_in_sight(map, lamp, pos) {
            let neighbours = list_square(pos, 1).into_iter();
            lit.extend(neighbours.filter(|&neighbour| map[neighbour] == Tile::Wall));
        }
    }
    lit
}
