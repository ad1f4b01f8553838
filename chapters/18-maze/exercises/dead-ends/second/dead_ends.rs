use crate::map::Pos;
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
    cells.retain(|&cell| is_dead_end(world, cell));
    for cell in cells {
        world.map.set(cell, tile);
    }
}

fn is_dead_end(world: &World, cell: Pos) -> bool {
    if cell == world.player || cell == world.exit || world.map.get(cell) == Tile::Wall {
        return false;
    }
    let mut wall_count = 0;
    for direction in DIRECTIONS {
        if world.map.get(cell.step(direction)) == Tile::Wall {
            wall_count += 1;
        }
    }
    wall_count == 3
}
