//! Carves a maze with Prim's algorithm, in anything that implements `Maze`.

use crate::direction::Direction;
use crate::rng::GameRng;

/// The order in which a room's passages are listed.
pub const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Right,
    Direction::Up,
    Direction::Down,
];

/// A door, and the room behind it.
pub struct Passage<Cell> {
    pub door: Cell,
    pub room: Cell,
}

/// What Prim's algorithm needs from the thing that it carves.
pub trait Maze {
    /// The type that identifies one cell.
    type Cell: Copy;

    /// Returns the passages from `room` to the rooms beside it, in the order of `DIRECTIONS`.
    fn list_passages(&self, room: Self::Cell) -> Vec<Passage<Self::Cell>>;

    fn is_solid(&self, cell: Self::Cell) -> bool;

    fn open_cell(&mut self, cell: Self::Cell);
}

/// Connects every room to `first_room` by exactly one route.
/// Returns the cells in the order in which they were opened.
pub fn carve_maze<M: Maze>(maze: &mut M, first_room: M::Cell, rng: &mut GameRng) -> Vec<M::Cell> {
    let mut opened_cells = vec![first_room];
    let mut frontier = Vec::new();
    enter_room(maze, first_room, &mut frontier);
    while let Some(passage) = take_random(&mut frontier, rng) {
        if maze.is_solid(passage.room) {
            maze.open_cell(passage.door);
            enter_room(maze, passage.room, &mut frontier);
            opened_cells.extend([passage.door, passage.room]);
        }
    }
    opened_cells
}

/// Opens `room`, and pushes each of its passages that leads to a solid room onto `frontier`.
fn enter_room<M: Maze>(maze: &mut M, room: M::Cell, frontier: &mut Vec<Passage<M::Cell>>) {
    maze.open_cell(room);
    for passage in maze.list_passages(room) {
        if maze.is_solid(passage.room) {
            frontier.push(passage);
        }
    }
}

/// Removes a random element from `items`, in constant time.
pub fn take_random<T>(items: &mut Vec<T>, rng: &mut GameRng) -> Option<T> {
    if items.is_empty() {
        return None;
    }
    let index = rng.random_index(items.len());
    Some(items.swap_remove(index))
}
