/// Wrong: the returned list has each room before its door.
pub fn carve_maze(map: &mut Map, first_room: Pos, rng: &mut GameRng) -> Vec<Pos> {
    let mut opened_cells = vec![first_room];
    let mut frontier = Vec::new();
    enter_room(map, first_room, &mut frontier);
    while let Some(passage) = take_random(&mut frontier, rng) {
        if is_solid(map, passage.room) {
            open_cell(map, passage.door);
            enter_room(map, passage.room, &mut frontier);
            opened_cells.extend([passage.room, passage.door]);
        }
    }
    opened_cells
}
