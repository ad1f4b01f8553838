//! The rooms and doors of a flat map. A room is a cell whose `x` and `y` are both odd.

use crate::map::{Map, Pos};
use crate::maze::{DIRECTIONS, Maze, Passage};
use crate::tile::Tile;

pub const FIRST_ROOM: Pos = Pos { x: 1, y: 1 };

impl Maze for Map {
    type Cell = Pos;

    fn list_passages(&self, room: Pos) -> Vec<Passage<Pos>> {
        let mut passages = Vec::new();
        for direction in DIRECTIONS {
            let door = room.step(direction);
            let room = door.step(direction);
            if self.contains(room) {
                passages.push(Passage { door, room });
            }
        }
        passages
    }

    fn is_solid(&self, cell: Pos) -> bool {
        self.get(cell) == Tile::Wall
    }

    fn open_cell(&mut self, cell: Pos) {
        self.set(cell, Tile::Floor);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::carve_maze;
    use crate::rng::GameRng;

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
