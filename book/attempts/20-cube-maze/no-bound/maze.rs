fn enter_room<M, Cell>(maze: &mut M, room: Cell, frontier: &mut Vec<Passage<Cell>>) {
    maze.open_cell(room);
}
