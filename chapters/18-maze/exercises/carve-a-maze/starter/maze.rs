/// Connects every room to `first_room` by exactly one route.
/// Returns the cells in the order in which they were opened.
pub fn carve_maze(_map: &mut Map, _first_room: Pos, _rng: &mut GameRng) -> Vec<Pos> {
    Vec::new()
}

/// Returns the passages from `room` to the rooms beside it, in the order of `DIRECTIONS`.
pub fn list_passages(_map: &Map, _room: Pos) -> Vec<Passage> {
    Vec::new()
}
