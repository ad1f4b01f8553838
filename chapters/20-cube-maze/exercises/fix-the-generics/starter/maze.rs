/// What Prim's algorithm needs from the thing that it carves.
pub trait Maze {
    /// The type that identifies one cell.
    type Cell;

    /// Returns the passages from `room` to the rooms beside it, in the order of `DIRECTIONS`.
    fn list_passages(&self, room: Self::Cell) -> Vec<Passage<Self::Cell>>;

    fn is_solid(&self, cell: Self::Cell) -> bool;

    fn open_cell(&mut self, cell: Self::Cell);
}

/// Opens `room`, and pushes each of its passages that leads to a solid room onto `frontier`.
fn enter_room<M>(maze: &mut M, room: M::Cell, frontier: &mut Vec<Passage<M::Cell>>) {
    maze.open_cell(room);
    for passage in maze.list_passages(room) {
        if maze.is_solid(passage.room) {
            frontier.push(passage);
        }
    }
}

/// Removes a random element from `items`, in constant time.
pub fn take_random(items: &mut Vec<T>, rng: &mut GameRng) -> Option<T> {
    if items.is_empty() {
        return None;
    }
    let index = rng.random_index(items.len());
    Some(items.swap_remove(index))
}
