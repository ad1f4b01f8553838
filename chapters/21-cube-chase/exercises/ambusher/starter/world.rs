use crate::ambush::{Ambush, NO_AMBUSH};
use crate::chaser::{Chaser, is_occupied, move_chasers};
use crate::cube::Cube;
use crate::cube_maze::create_player;
use crate::direction::Direction;
use crate::geometry::Point;
use crate::level::{create_chasers, open_loops, place_dots};
use crate::maze::carve_maze;
use crate::rng::GameRng;
use crate::tile::Tile;
use crate::walker::Walker;
use engine::State;

pub struct World {
    cube: Cube,
    /// The number of dots on `cube`. Both fields are private, so that they always agree.
    dot_count: usize,
    turn_count: u32,
    /// The open cells, in the order in which they were carved.
    pub opened_cells: Vec<Point>,
    pub player: Walker,
    pub chasers: Vec<Chaser>,
    pub ambush: Ambush,
}

impl World {
    pub fn new(size: i32, rng: &mut GameRng) -> World {
        let mut cube = Cube::filled(size, Tile::Wall);
        let player = create_player(size);
        let mut opened_cells = carve_maze(&mut cube, player.point(), rng);
        opened_cells.extend(open_loops(&mut cube, &opened_cells, rng));
        let dot_count = place_dots(&mut cube, &opened_cells, player.point());
        World {
            cube,
            dot_count,
            turn_count: 0,
            opened_cells,
            player,
            chasers: create_chasers(size),
            ambush: NO_AMBUSH,
        }
    }
}
