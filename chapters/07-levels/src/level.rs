//! Chooses random cells: for a level's rocks and robots, and for a teleport.

use crate::map::Map;
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::robots::ROBOT;
use crate::room::{FLOOR, ROCK, build_room};

const ROCK_COUNT: usize = 40;
const ROBOTS_PER_LEVEL: usize = 10;
const MAX_ROBOT_COUNT: usize = 40;
/// Nothing is placed within this many steps of the player's starting position.
const SAFE_DISTANCE: i32 = 3;

/// Returns a random map for `level_number`, which counts from 1.
pub fn generate_level(level_number: usize, rng: &mut GameRng) -> Map {
    let robot_count = (level_number * ROBOTS_PER_LEVEL).min(MAX_ROBOT_COUNT);
    let mut map = Map::new(build_room());
    scatter_glyph(&mut map, ROCK, ROCK_COUNT, rng);
    scatter_glyph(&mut map, ROBOT, robot_count, rng);
    map
}

/// Returns a random floor cell other than `player`, or `player` if there is none.
pub fn choose_teleport_target(map: &Map, player: Pos, rng: &mut GameRng) -> Pos {
    let mut free_cells = find_free_cells(map, player, 0);
    remove_random_cell(&mut free_cells, rng).unwrap_or(player)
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
