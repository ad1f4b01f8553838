//! Times each search on one map, in CPU time on one thread, and checks its lengths.

use crate::jumps::JumpTable;
use crate::landmarks::MAX_LANDMARKS;
use crate::maps::BenchmarkMap;
use crate::plain;
use crate::runners::{GridPathfinding, Lesson25Stage, Pathfinding, Runner};
use crate::scen::Problem;
use crate::single_steps::SingleSteps;
use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use std::hint::black_box;
use std::time::Duration;

pub const SEARCH_NAMES: [&str; 6] = [
    "pathfinding",
    "grid_pathfinding",
    "lesson 24",
    "flat arrays",
    "jump points",
    "lesson 25",
];
pub const PATHFINDING: usize = 0;
pub const GRID_PATHFINDING: usize = 1;
pub const LESSON_24: usize = 2;
const FLAT_ARRAYS: usize = 3;
const JUMP_POINTS: usize = 4;
pub const LESSON_25: usize = 5;

const LENGTH_TOLERANCE: f64 = 0.01;
/// Rounds are repeated until they have taken this long, and the best time counts.
const MIN_TOTAL_TIME: Duration = Duration::from_millis(700);

const UNMEASURED: Timing = Timing {
    prepare_ms: f64::INFINITY,
    route_us: f64::INFINITY,
};

type Round = fn(&BenchmarkMap) -> Timing;

/// `grid_pathfinding` has a setting that helps on some maps only, so the better of two counts.
const ROUNDS: [(usize, Round); 7] = [
    (PATHFINDING, time_round::<Pathfinding>),
    (GRID_PATHFINDING, time_round::<GridPathfinding<true>>),
    (GRID_PATHFINDING, time_round::<GridPathfinding<false>>),
    (LESSON_24, time_round::<plain::Pathfinder>),
    (FLAT_ARRAYS, time_round::<Lesson25Stage<SingleSteps, 0>>),
    (JUMP_POINTS, time_round::<Lesson25Stage<JumpTable, 0>>),
    (
        LESSON_25,
        time_round::<Lesson25Stage<JumpTable, MAX_LANDMARKS>>,
    ),
];

#[derive(Clone, Copy)]
pub struct Timing {
    pub prepare_ms: f64,
    pub route_us: f64,
}

pub struct MapResult {
    pub map: String,
    pub routes: usize,
    /// In the order of `SEARCH_NAMES`.
    pub times: [Timing; SEARCH_NAMES.len()],
}

impl MapResult {
    /// How many times as fast as `peer` a search is.
    pub fn get_speedup(&self, search: usize, peer: usize) -> f64 {
        self.times[peer].route_us / self.times[search].route_us
    }
}

/// The searches are interleaved, so that a change in system load affects all of them.
pub fn measure_map(map: &BenchmarkMap) -> Result<MapResult> {
    eprintln!("{}", map.name);
    check_lengths::<Pathfinding>(map)?;
    check_lengths::<plain::Pathfinder>(map)?;
    check_lengths::<Lesson25Stage<SingleSteps, 0>>(map)?;
    check_lengths::<Lesson25Stage<JumpTable, 0>>(map)?;
    check_lengths::<Lesson25Stage<JumpTable, MAX_LANDMARKS>>(map)?;
    let mut times = [UNMEASURED; SEARCH_NAMES.len()];
    let mut spent = [Duration::ZERO; ROUNDS.len()];
    while spent.iter().any(|&spent| spent < MIN_TOTAL_TIME) {
        for ((search, round), spent) in ROUNDS.into_iter().zip(&mut spent) {
            if *spent < MIN_TOTAL_TIME {
                let clock = ThreadTime::now();
                let (time, best) = (round(map), &mut times[search]);
                *spent += clock.elapsed();
                best.prepare_ms = best.prepare_ms.min(time.prepare_ms);
                best.route_us = best.route_us.min(time.route_us);
            }
        }
    }
    Ok(MapResult {
        map: map.name.clone(),
        routes: map.problems.len(),
        times,
    })
}

/// Prepares a new search and finds each route once, so that no result can come from a cache.
fn time_round<R: Runner>(map: &BenchmarkMap) -> Timing {
    let clock = ThreadTime::now();
    let mut runner = R::from_city(black_box(&map.city));
    let prepare_ms = clock.elapsed().as_secs_f64() * 1e3;
    let clock = ThreadTime::now();
    for problem in &map.problems {
        black_box(runner.find_path(black_box(problem.start), problem.goal));
    }
    let route_us = clock.elapsed().as_secs_f64() * 1e6 / map.problems.len() as f64;
    Timing {
        prepare_ms,
        route_us,
    }
}

fn check_lengths<R: Runner>(map: &BenchmarkMap) -> Result<()> {
    let mut runner = R::from_city(&map.city);
    for Problem {
        start,
        goal,
        length,
    } in &map.problems
    {
        let found = runner
            .find_path(*start, *goal)
            .and_then(|path| R::get_length(&path));
        ensure!(
            found.is_some_and(|found| (found - length).abs() <= LENGTH_TOLERANCE),
            "{}: from {start:?} to {goal:?} the length is {length}, and {} finds {found:?}",
            map.name,
            std::any::type_name::<R>()
        );
    }
    Ok(())
}
