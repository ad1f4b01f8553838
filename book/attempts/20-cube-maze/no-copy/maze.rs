pub trait Maze {
    type Cell;

    fn list_passages(&self, room: Self::Cell) -> Vec<Passage<Self::Cell>>;
    fn is_solid(&self, cell: Self::Cell) -> bool;
    fn open_cell(&mut self, cell: Self::Cell);
}
