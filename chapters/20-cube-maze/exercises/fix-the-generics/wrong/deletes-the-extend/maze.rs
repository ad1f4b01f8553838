/// Wrong: it deletes the line that uses the moved cells, instead of requiring `Copy`.
pub fn carve_maze<M: Maze>(maze: &mut M, first_room: M::Cell, rng: &mut GameRng) -> Vec<M::Cell> {
    let opened_cells = vec![first_room];
    let mut frontier = Vec::new();
    enter_room(maze, first_room, &mut frontier);
    while let Some(passage) = take_random(&mut frontier, rng) {
        if maze.is_solid(passage.room) {
            maze.open_cell(passage.door);
            enter_room(maze, passage.room, &mut frontier);
        }
    }
    opened_cells
}
