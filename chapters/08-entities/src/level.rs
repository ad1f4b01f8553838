//! Creates a level from a typed map or at random, and chooses random free cells.

use crate::map::{Map, Tile};
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::robots::{ROBOT, Robot, Robots};
use crate::room::build_room;

pub const PLAYER: char = '@';

const ROCK_COUNT: usize = 40;
const ROBOTS_PER_LEVEL: usize = 10;
const MAX_ROBOT_COUNT: usize = 40;
/// Nothing is placed within this many steps of the player's starting position.
const SAFE_DISTANCE: i32 = 3;

/// The contents of a level before its first turn.
pub struct Level {
    pub map: Map,
    pub robots: Vec<Robot>,
    pub player: Pos,
}

/// Splits the glyphs in `rows` into tiles, robots and the player, who defaults to the center.
pub fn parse_level(rows: &[Vec<char>]) -> Level {
    let map = Map::new(rows);
    let mut robots = Vec::new();
    let mut player = map.center();
    for (pos, glyph) in map.positions().into_iter().zip(rows.concat()) {
        match glyph {
            ROBOT => robots.push(Robot::new(pos)),
            PLAYER => player = pos,
            _ => {}
        }
    }
    Level {
        map,
        robots,
        player,
    }
}

/// Returns a random level for `level_number`, which counts from 1.
pub fn generate_level(level_number: usize, rng: &mut GameRng) -> Level {
    let robot_count = (level_number * ROBOTS_PER_LEVEL).min(MAX_ROBOT_COUNT);
    let mut level = parse_level(&build_room());
    for pos in choose_free_cells(&level.map, ROCK_COUNT, rng) {
        level.map.set(pos, Tile::Rock);
    }
    for pos in choose_free_cells(&level.map, robot_count, rng) {
        level.robots.push(Robot::new(pos));
    }
    level
}

/// Returns a random floor cell without a robot or the player, or `player` if there is none.
pub fn choose_teleport_target(map: &Map, robots: &Robots, player: Pos, rng: &mut GameRng) -> Pos {
    let mut free_cells = find_free_cells(map, player, 0);
    free_cells.retain(|&pos| robots.find_at(pos).is_none());
    remove_random_cell(&mut free_cells, rng).unwrap_or(player)
}

/// Returns `count` different random free cells, or all of them if there are fewer.
fn choose_free_cells(map: &Map, count: usize, rng: &mut GameRng) -> Vec<Pos> {
    let mut free_cells = find_free_cells(map, map.center(), SAFE_DISTANCE);
    (0..count)
        .map_while(|_| remove_random_cell(&mut free_cells, rng))
        .collect()
}

/// Returns the floor cells that are more than `distance` steps away from `player`.
fn find_free_cells(map: &Map, player: Pos, distance: i32) -> Vec<Pos> {
    map.positions()
        .into_iter()
        .filter(|&pos| map.get(pos) == Tile::Floor && pos.distance_to(player) > distance)
        .collect()
}

/// Removes a random element of `cells` and returns it. Returns `None` if `cells` is empty.
fn remove_random_cell(cells: &mut Vec<Pos>, rng: &mut GameRng) -> Option<Pos> {
    if cells.is_empty() {
        return None;
    }
    let index = rng.random_index(cells.len());
    Some(cells.swap_remove(index))
}
