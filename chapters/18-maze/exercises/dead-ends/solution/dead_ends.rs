use crate::map::{Map, Pos};
use crate::maze::DIRECTIONS;
use crate::tile::Tile;
use crate::world::World;

/// Sets every dead end to `Tile::Mark`.
pub fn mark_dead_ends(world: &mut World) {
    set_dead_ends(world, Tile::Mark);
}

/// Sets every dead end to `Tile::Wall`.
pub fn fill_dead_ends(world: &mut World) {
    set_dead_ends(world, Tile::Wall);
}

fn set_dead_ends(world: &mut World, tile: Tile) {
    let mut cells = world.opened_cells.clone();
    cells.retain(|&pos| pos != world.player && pos != world.exit && is_dead_end(&world.map, pos));
    for pos in cells {
        world.map.set(pos, tile);
    }
}

fn is_dead_end(map: &Map, pos: Pos) -> bool {
    let tiles = DIRECTIONS.map(|direction| map.get(pos.step(direction)));
    let wall_count = tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
    map.get(pos) != Tile::Wall && wall_count == 3
}
