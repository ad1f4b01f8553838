/// Wrong: it deletes the line that changes `opened_cells`, instead of adding `mut`.
pub fn carve_maze(map: &mut Map, first_room: Pos, rng: &mut GameRng) -> Vec<Pos> {
    let opened_cells = vec![first_room];
    let mut frontier = Vec::new();
    enter_room(map, first_room, &mut frontier);
    while let Some(passage) = take_random(&mut frontier, rng) {
        if is_solid(map, passage.room) {
            open_cell(map, passage.door);
            enter_room(map, passage.room, &mut frontier);
        }
    }
    opened_cells
}
