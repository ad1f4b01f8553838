//! Generates the random map of a new game.

use crate::map::Map;
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::room::{FLOOR, ROCK, build_room};

const ROCK_COUNT: usize = 40;
/// Nothing is placed within this many steps of the player's starting position.
const SAFE_DISTANCE: i32 = 3;

pub fn generate_level(rng: &mut GameRng) -> Map {
    let mut map = Map::new(build_room());
    scatter_glyph(&mut map, ROCK, ROCK_COUNT, rng);
    map
}

/// Writes `glyph` into `count` random free cells, or into all of them if there are fewer.
fn scatter_glyph(map: &mut Map, glyph: char, count: usize, rng: &mut GameRng) {
    let mut free_cells = find_free_cells(map, map.center(), SAFE_DISTANCE);
    for _ in 0..count {
        match remove_random_cell(&mut free_cells, rng) {
            Some(pos) => map.set(pos, glyph),
            None => return,
        }
    }
}

/// Returns the floor cells that are more than `distance` steps away from `player`.
fn find_free_cells(map: &Map, player: Pos, distance: i32) -> Vec<Pos> {
    let mut free_cells = Vec::new();
    for pos in map.positions() {
        if map.get(pos) == FLOOR && pos.distance_to(player) > distance {
            free_cells.push(pos);
        }
    }
    free_cells
}

/// Removes a random element of `cells` and returns it. Returns `None` if `cells` is empty.
fn remove_random_cell(cells: &mut Vec<Pos>, rng: &mut GameRng) -> Option<Pos> {
    if cells.is_empty() {
        return None;
    }
    let index = rng.random_index(cells.len());
    Some(cells.swap_remove(index))
}
