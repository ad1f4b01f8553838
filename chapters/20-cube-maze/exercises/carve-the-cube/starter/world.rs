use crate::cube::Cube;
use crate::cube_maze::create_player;
use crate::direction::Direction;
use crate::geometry::Point;
use crate::rng::GameRng;
use crate::tile::Tile;
use crate::walker::Walker;
use engine::State;

impl World {
    pub fn new(size: i32, _rng: &mut GameRng) -> World {
        let cube = Cube::filled(size, Tile::Wall);
        let player = create_player(size);
        let opened_cells = Vec::new();
        let exit = player.point();
        World {
            cube,
            opened_cells,
            player,
            exit,
        }
    }
}
