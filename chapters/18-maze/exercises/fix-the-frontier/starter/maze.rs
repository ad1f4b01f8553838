/// Connects every room to `first_room` by exactly one route.
/// Returns the cells in the order in which they were opened.
pub fn carve_maze(map: &mut Map, first_room: Pos, rng: &mut GameRng) -> Vec<Pos> {
    let opened_cells = vec![first_room];
    let mut frontier = Vec::new();
    enter_room(map, first_room, &mut frontier);
    while let Some(passage) = take_random(&mut frontier, rng) {
        if is_solid(map, passage.room) {
            open_cell(map, passage.door);
            enter_room(map, passage.room, &mut frontier);
            opened_cells.extend([passage.door, passage.room]);
        }
    }
    opened_cells
}

/// Removes a random passage from `frontier`, in constant time.
fn take_random(frontier: &mut Vec<Passage>, rng: &mut GameRng) -> Option<Passage> {
    if frontier.is_empty() {
        return None;
    }
    let index = rng.random_index(frontier.len());
    frontier.swap_remove(index)
}

fn open_cell(map: &Map, cell: Pos) {
    map.set(cell, Tile::Floor);
}
