//! Maps of several kinds and sizes, generated from a fixed seed when no directory is given.

use crate::map::{Map, Tile};
use crate::maps::BenchmarkMap;
use crate::pos::Pos;
use crate::runners::{Pathfinding, Runner};
use crate::scen::Problem;
use anyhow::Result;
use engine::map::TypedMap;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const CITY: &str = include_str!("../../../../chapters/22-missions/src/city.txt");

pub fn generate_maps(route_count: usize) -> Result<Vec<BenchmarkMap>> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(25);
    let rows = TypedMap::new(CITY.into()).rows()?;
    let cities = [
        ("city", Map::from_rows(&rows)),
        ("blocks-64", generate_blocks(64, 12, 9, rng)),
        ("blocks-1024", generate_blocks(1024, 250, 70, rng)),
        ("rooms-512", generate_rooms(512, 16, rng)),
        ("maze-512", generate_maze(512, 16, rng)),
        ("random-10", generate_blocks(512, 512 * 512 / 10, 1, rng)),
        (
            "random-30",
            generate_blocks(256, 256 * 256 * 3 / 10, 1, rng),
        ),
    ];
    let with_problems = |(name, city): (&str, Map)| BenchmarkMap {
        name: name.into(),
        problems: generate_problems(&city, route_count, rng),
        city,
    };
    Ok(cities.map(with_problems).into())
}

/// Pairs of tiles that have a path. Its length is taken from the peer, never from a lesson.
fn generate_problems(city: &Map, route_count: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Problem> {
    let open: Vec<Pos> = city.positions().filter(|&pos| city.is_open(pos)).collect();
    let mut peer = Pathfinding::from_city(city);
    let mut problems = Vec::new();
    while problems.len() < route_count {
        let [start, goal] = [(); 2].map(|()| open[rng.random_range(0..open.len())]);
        if let Some(length) = peer
            .find_path(start, goal)
            .and_then(|path| Pathfinding::get_length(&path))
        {
            problems.push(Problem {
                start,
                goal,
                length,
            });
        }
    }
    problems
}

fn create_filled_city(side: i32, tile: Tile) -> Map {
    Map::filled(side as usize, side as usize, tile)
}

fn fill_rectangle(city: &mut Map, corner: Pos, (width, height): (i32, i32), tile: Tile) {
    for y in corner.y..(corner.y + height).min(city.height()) {
        for x in corner.x..(corner.x + width).min(city.width()) {
            city.set(Pos::new(x, y), tile);
        }
    }
}

/// Open ground with buildings of any size up to `max_side`, which may overlap.
fn generate_blocks(side: i32, count: i32, max_side: i32, rng: &mut Xoshiro256PlusPlus) -> Map {
    let mut city = create_filled_city(side, Tile::Street);
    for _ in 0..count {
        let corner = Pos::new(rng.random_range(0..side), rng.random_range(0..side));
        let size = (
            rng.random_range(1..=max_side),
            rng.random_range(1..=max_side),
        );
        fill_rectangle(&mut city, corner, size, Tile::Building);
    }
    city
}

/// Square cells with a wall between them, and the top left corner of each.
fn create_cell_grid(side: i32, cell_side: i32) -> (Map, Vec<Pos>) {
    let mut city = create_filled_city(side, Tile::Building);
    let is_corner = |pos: &Pos| pos.x % cell_side == 0 && pos.y % cell_side == 0;
    let corners: Vec<Pos> = city.positions().filter(is_corner).collect();
    for &corner in &corners {
        fill_rectangle(
            &mut city,
            corner,
            (cell_side - 1, cell_side - 1),
            Tile::Street,
        );
    }
    (city, corners)
}

/// Four walls in five have a door.
fn generate_rooms(side: i32, cell_side: i32, rng: &mut Xoshiro256PlusPlus) -> Map {
    let (mut city, corners) = create_cell_grid(side, cell_side);
    for Pos { x, y } in corners {
        let [offset_x, offset_y] = [(); 2].map(|()| rng.random_range(0..cell_side - 1));
        for door in [
            Pos::new(x + cell_side - 1, y + offset_y),
            Pos::new(x + offset_x, y + cell_side - 1),
        ] {
            if rng.random_ratio(4, 5) {
                city.set(door, Tile::Street);
            }
        }
    }
    city
}

/// A depth-first search removes one whole wall for each cell.
fn generate_maze(side: i32, cell_side: i32, rng: &mut Xoshiro256PlusPlus) -> Map {
    let (mut city, mut unvisited) = create_cell_grid(side, cell_side);
    let mut stack = vec![unvisited.remove(0)];
    while let Some(&current) = stack.last() {
        let is_adjacent =
            |pos: Pos| (pos.x - current.x).abs() + (pos.y - current.y).abs() == cell_side;
        let adjacent_indices: Vec<usize> = (0..unvisited.len())
            .filter(|&n| is_adjacent(unvisited[n]))
            .collect();
        if adjacent_indices.is_empty() {
            stack.pop();
            continue;
        }
        let next = unvisited.remove(adjacent_indices[rng.random_range(0..adjacent_indices.len())]);
        let between = Pos::new((current.x + next.x) / 2, (current.y + next.y) / 2);
        fill_rectangle(
            &mut city,
            between,
            (cell_side - 1, cell_side - 1),
            Tile::Street,
        );
        stack.push(next);
    }
    city
}
