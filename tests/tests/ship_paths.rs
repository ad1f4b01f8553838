//! Lessons 24 and 25 against a Dijkstra search that shares no code with them.

#[path = "../../chapters/24-a-star/src/astar.rs"]
pub mod astar;
#[path = "../../chapters/25-fast-paths/src/board.rs"]
pub mod board;
#[path = "../../chapters/24-a-star/src/cost.rs"]
pub mod cost;
#[path = "../../chapters/25-fast-paths/src/paths.rs"]
pub mod fast;
#[path = "../../chapters/25-fast-paths/src/jumps.rs"]
pub mod jumps;
#[path = "../../chapters/25-fast-paths/src/landmarks.rs"]
pub mod landmarks;
#[path = "../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../chapters/24-a-star/src/paths.rs"]
pub mod plain;
#[path = "../../chapters/24-a-star/src/pos.rs"]
pub mod pos;
#[path = "../../chapters/24-a-star/src/progress.rs"]
pub mod progress;
#[path = "../../chapters/25-fast-paths/src/search.rs"]
pub mod search;
#[path = "../../support/dev/bench-paths/src/single_steps.rs"]
pub mod single_steps;

use map::Map;
use pos::Pos;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The length of one step, if the rules allow it.
fn get_step_length(city: &Map, from: Pos, to: Pos) -> Option<f64> {
    let tiles = [from, to, Pos::new(from.x, to.y), Pos::new(to.x, from.y)];
    let length = f64::from(to.x - from.x).hypot(f64::from(to.y - from.y));
    let is_step = (1.0..1.5).contains(&length);
    (is_step && tiles.iter().all(|&pos| city.is_open(pos))).then_some(length)
}

/// The length to every tile that has a path. The bits of a positive `f64` sort as it does.
fn run_dijkstra(city: &Map, start: Pos) -> BTreeMap<Pos, f64> {
    let mut lengths = BTreeMap::new();
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((bits, pos))) = heap.pop() {
        if !city.is_open(pos) || lengths.contains_key(&pos) {
            continue;
        }
        lengths.insert(pos, f64::from_bits(bits));
        for neighbour_index in 0..9 {
            let next = Pos::new(
                pos.x + neighbour_index % 3 - 1,
                pos.y + neighbour_index / 3 - 1,
            );
            if let Some(step) = get_step_length(city, pos, next) {
                heap.push(Reverse(((f64::from_bits(bits) + step).to_bits(), next)));
            }
        }
    }
    lengths
}

/// Ranges from empty to dense with many disconnected regions, with buildings of one tile or of several.
fn generate_city(rng: &mut Xoshiro256PlusPlus) -> Map {
    let (width, height) = (rng.random_range(1..48), rng.random_range(1..48));
    let (max_side, percent) = (rng.random_range(1..4_usize).pow(2), rng.random_range(0..55));
    let mut rows = vec![vec!['.'; width]; height];
    for _ in 0..width * height * percent / 100 / max_side.pow(2).div_ceil(2) {
        let (x, y) = (rng.random_range(0..width), rng.random_range(0..height));
        let right = width.min(x + rng.random_range(1..=max_side));
        for row in rows.iter_mut().skip(y).take(rng.random_range(1..=max_side)) {
            row[x..right].fill('#');
        }
    }
    Map::from_rows(&rows)
}

/// The tile may be one step outside `city`.
fn generate_tile(city: &Map, rng: &mut Xoshiro256PlusPlus) -> Pos {
    Pos::new(
        rng.random_range(-1..=city.width()),
        rng.random_range(-1..=city.height()),
    )
}

#[track_caller]
fn assert_shortest(
    city: &Map,
    endpoints: [Pos; 2],
    path: Option<Vec<Pos>>,
    expected_length: Option<f64>,
) {
    let describe_case = || format!("{endpoints:?} in\n{}", engine::Frame::new(&city.to_rows()));
    assert_eq!(
        path.is_some(),
        expected_length.is_some(),
        "{}",
        describe_case()
    );
    if let (Some(path), Some(expected_length)) = (path, expected_length) {
        assert_eq!([path[0], path[path.len() - 1]], endpoints);
        let steps = path
            .windows(2)
            .map(|pair| get_step_length(city, pair[0], pair[1]));
        let length = steps.sum::<Option<f64>>().expect("every step is allowed");
        assert!(
            (length - expected_length).abs() < 1e-6,
            "{length}, not {expected_length}: {}",
            describe_case()
        );
        assert!((cost::path_length(&path) - expected_length).abs() < 1e-6);
    }
}

#[test]
fn every_search_agrees_with_dijkstra() {
    let (mut found_count, mut unreachable_count, mut blocked_count) = (0, 0, 0);
    for seed in 0..300 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let city = generate_city(rng);
        let mut plain = plain::Pathfinder::new(&city);
        let mut flat =
            fast::GenericPathfinder::<single_steps::SingleSteps>::with_landmarks(&city, 0);
        let mut jumps = fast::Pathfinder::with_landmarks(&city, 0);
        let mut fast = fast::Pathfinder::new(&city);
        for _ in 0..2 {
            let start = generate_tile(&city, rng);
            let lengths = run_dijkstra(&city, start);
            for goal in (0..8).map(|_| generate_tile(&city, rng)).chain([start]) {
                let expected_length = lengths.get(&goal).copied();
                for path in [
                    plain.find_path(start, goal),
                    flat.find_path(start, goal),
                    jumps.find_path(start, goal),
                    fast.find_path(start, goal),
                ] {
                    assert_shortest(&city, [start, goal], path, expected_length);
                }
                match expected_length {
                    Some(_) => found_count += 1,
                    None if city.is_open(start) && city.is_open(goal) => unreachable_count += 1,
                    None => blocked_count += 1,
                }
            }
        }
    }
    assert!(
        found_count > 1000 && unreachable_count > 50 && blocked_count > 1000,
        "{found_count} {unreachable_count} {blocked_count}"
    );
}
