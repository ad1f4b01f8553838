//! One maze on a cube with its player and exit, and the rule for a turn.

use crate::cube::Cube;
use crate::cube_maze::create_player;
use crate::direction::Direction;
use crate::exit::find_farthest_cell;
use crate::geometry::Point;
use crate::maze::carve_maze;
use crate::rng::GameRng;
use crate::tile::Tile;
use crate::walker::Walker;
use engine::State;

pub struct World {
    pub cube: Cube,
    /// The open cells, in the order in which they were carved.
    pub opened_cells: Vec<Point>,
    pub player: Walker,
    pub exit: Point,
}

impl World {
    pub fn new(size: i32, rng: &mut GameRng) -> World {
        let mut cube = Cube::filled(size, Tile::Wall);
        let player = create_player(size);
        let opened_cells = carve_maze(&mut cube, player.point(), rng);
        let exit = find_farthest_cell(&cube, player.point());
        World {
            cube,
            opened_cells,
            player,
            exit,
        }
    }

    /// Moves the player one step, unless a wall is there. Returns the game's state after that.
    pub fn take_turn(&mut self, direction: Direction) -> State {
        self.player = self.player.walk(direction, &self.cube);
        if self.player.point() == self.exit {
            State::Won
        } else {
            State::Playing
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{FACES, count_borders, list_coordinates};
    use crate::net::{locate_in_net, unfold_cube};
    use crate::store::list_points;
    use std::collections::HashMap;

    #[test]
    fn every_cube_maze_is_one_tree_on_six_faces() {
        for size in (5..=15).step_by(2) {
            for seed in 0..50 {
                let case = format!("size {size}, seed {seed}");
                let world = World::new(size, &mut GameRng::new(seed));
                let depths = measure_depths(&world.cube, world.player.point(), &case);
                let room_count = (6 * (size / 2) * (size / 2)) as usize;
                assert_eq!(depths.len(), 2 * room_count - 1, "{case}");
                assert_eq!(count_open_cells(&world.cube), depths.len(), "{case}");
                for face in FACES {
                    let is_reached = depths.keys().any(|cell| cell.is_on_face(face, size));
                    assert!(is_reached, "{case}, {face:?}");
                }
                assert!(has_solid_corners(&world.cube), "{case}");
                assert_eq!(depths.get(&world.exit), depths.values().max(), "{case}");
            }
        }
    }

    /// Returns the step count from `start` to each cell. Panics if there are two routes to a cell.
    fn measure_depths(cube: &Cube, start: Point, case: &str) -> HashMap<Point, usize> {
        let mut depths = HashMap::new();
        let mut stack = vec![(start, start, 0)];
        while let Some((cell, previous, depth)) = stack.pop() {
            let old_depth = depths.insert(cell, depth);
            assert_eq!(old_depth, None, "{case}: a loop at {cell:?}");
            for next in cube.list_open_neighbours(cell) {
                if next != previous {
                    stack.push((next, cell, depth + 1));
                }
            }
        }
        depths
    }

    fn count_open_cells(cube: &Cube) -> usize {
        let cells = list_points(cube.size()).into_iter();
        cells.filter(|&cell| cube.get(cell) != Tile::Wall).count()
    }

    fn has_solid_corners(cube: &Cube) -> bool {
        let (net, size) = (unfold_cube(cube), cube.size());
        let mut corners = list_coordinates(size);
        corners.retain(|&coordinate| count_borders(coordinate, size) == 2);
        corners.into_iter().all(|corner| {
            let (column, row) = locate_in_net(corner, size);
            net.get(column, row) == Some(Tile::Wall.to_glyph())
        })
    }
}
