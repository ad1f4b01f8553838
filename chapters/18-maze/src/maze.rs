//! Carves a maze with Prim's algorithm. A room is a cell whose `x` and `y` are both odd.

use crate::direction::Direction;
use crate::map::{Map, Pos};
use crate::rng::GameRng;
use crate::tile::Tile;

pub const FIRST_ROOM: Pos = Pos { x: 1, y: 1 };

/// The order in which a room's passages are listed.
pub const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Right,
    Direction::Up,
    Direction::Down,
];

/// A door, and the room behind it.
pub struct Passage {
    pub door: Pos,
    pub room: Pos,
}

/// Connects every room to `first_room` by exactly one route.
/// Returns the cells in the order in which they were opened.
pub fn carve_maze(map: &mut Map, first_room: Pos, rng: &mut GameRng) -> Vec<Pos> {
    let mut opened_cells = vec![first_room];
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

/// Opens `room`, and pushes each of its passages that leads to a solid room onto `frontier`.
fn enter_room(map: &mut Map, room: Pos, frontier: &mut Vec<Passage>) {
    open_cell(map, room);
    for passage in list_passages(map, room) {
        if is_solid(map, passage.room) {
            frontier.push(passage);
        }
    }
}

/// Removes a random passage from `frontier`, in constant time.
fn take_random(frontier: &mut Vec<Passage>, rng: &mut GameRng) -> Option<Passage> {
    if frontier.is_empty() {
        return None;
    }
    let index = rng.random_index(frontier.len());
    Some(frontier.swap_remove(index))
}

/// Returns the passages from `room` to the rooms beside it, in the order of `DIRECTIONS`.
pub fn list_passages(map: &Map, room: Pos) -> Vec<Passage> {
    let mut passages = Vec::new();
    for direction in DIRECTIONS {
        let door = room.step(direction);
        let room = door.step(direction);
        if map.contains(room) {
            passages.push(Passage { door, room });
        }
    }
    passages
}

fn is_solid(map: &Map, cell: Pos) -> bool {
    map.get(cell) == Tile::Wall
}

fn open_cell(map: &mut Map, cell: Pos) {
    map.set(cell, Tile::Floor);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flat_maze_is_one_tree_through_all_rooms() {
        for size in (5..=27).step_by(2) {
            for seed in 0..30 {
                let mut map = Map::filled(size, Tile::Wall);
                carve_maze(&mut map, FIRST_ROOM, &mut GameRng::new(seed));
                let room_count = (size / 2) * (size / 2);
                let case = format!("size {size}, seed {seed}");
                assert_eq!(fill_tree(&mut map), Some(2 * room_count - 1), "{case}");
                assert!(map == Map::filled(size, Tile::Wall), "{case}");
            }
        }
    }

    #[test]
    fn a_loop_is_not_a_tree() {
        assert_eq!(fill_tree(&mut Map::filled(3, Tile::Floor)), None);
    }

    /// Fills every cell that is connected to the first room with wall, and counts those cells.
    /// Returns `None` if there are two routes to a cell.
    fn fill_tree(map: &mut Map) -> Option<i32> {
        let mut cell_count = 0;
        let mut stack = vec![FIRST_ROOM];
        while let Some(cell) = stack.pop() {
            if map.get(cell) == Tile::Wall {
                return None;
            }
            map.set(cell, Tile::Wall);
            cell_count += 1;
            for direction in DIRECTIONS {
                if map.get(cell.step(direction)) == Tile::Floor {
                    stack.push(cell.step(direction));
                }
            }
        }
        Some(cell_count)
    }
}
