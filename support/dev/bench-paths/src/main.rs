//! Times the paths of lessons 24 and 25 beside those of `pathfinding` and `grid_pathfinding`.

mod generated_maps;
mod maps;
mod plot;
mod runners;
mod single_steps;
mod table;
mod timing;

#[path = "../../../../chapters/24-a-star/src/astar.rs"]
pub mod astar;
#[path = "../../../../chapters/25-fast-paths/src/board.rs"]
pub mod board;
#[path = "../../../../chapters/24-a-star/src/cost.rs"]
pub mod cost;
#[path = "../../../../chapters/25-fast-paths/src/paths.rs"]
pub mod fast;
#[path = "../../../../chapters/25-fast-paths/src/jumps.rs"]
pub mod jumps;
#[path = "../../../../chapters/25-fast-paths/src/landmarks.rs"]
pub mod landmarks;
#[path = "../../../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../../../chapters/24-a-star/src/paths.rs"]
pub mod plain;
#[path = "../../../../chapters/24-a-star/src/pos.rs"]
pub mod pos;
#[path = "../../../../chapters/24-a-star/src/progress.rs"]
pub mod progress;
#[path = "../../../../chapters/24-a-star/src/scen.rs"]
pub mod scen;
#[path = "../../../../chapters/25-fast-paths/src/search.rs"]
pub mod search;

use anyhow::{Result, ensure};
use lexopt::{Arg, ValueExt};
use std::path::PathBuf;

const USAGE: &str = "\
Usage: cargo run --release -p rocks-bench-paths -- [DIRECTORY] [--routes N] [--out DIR]

  DIRECTORY   Moving AI files, each X.map with its X.map.scen. Without it, maps are generated
  --routes N  Time at most N routes of each map, spread evenly over its file (300)
  --out DIR   Also write the tables and the plot there, as times.md, means.md and times.svg";

fn main() {
    if let Err(error) = run() {
        engine::fail(format!("{error:#}"));
    }
}

fn run() -> Result<()> {
    let (mut map_directory, mut output_directory, mut max_routes) =
        (None::<PathBuf>, None::<PathBuf>, 300);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("routes") => max_routes = parser.value()?.parse()?,
            Arg::Long("out") => output_directory = Some(parser.value()?.into()),
            Arg::Value(path) if map_directory.is_none() => map_directory = Some(path.into()),
            Arg::Long("help") | Arg::Short('h') => {
                println!("{USAGE}");
                return Ok(());
            }
            other => return Err(other.unexpected().into()),
        }
    }
    ensure!(max_routes > 0, "--routes must be greater than 0");
    ensure!(
        !cfg!(debug_assertions),
        "a debug build gives misleading times: pass --release to cargo\n\n{USAGE}"
    );
    let maps = match map_directory {
        Some(map_directory) => maps::read_maps(&map_directory, max_routes)?,
        None => generated_maps::generate_maps(max_routes)?,
    };
    let rows = maps
        .iter()
        .map(timing::measure_map)
        .collect::<Result<Vec<_>>>()?;
    let tables = table::render_tables(&rows);
    print!("{tables}");
    if let Some(output_directory) = output_directory {
        fs_err::create_dir_all(&output_directory)?;
        fs_err::write(output_directory.join("times.md"), tables)?;
        fs_err::write(
            output_directory.join("means.md"),
            table::render_means(&rows),
        )?;
        fs_err::write(output_directory.join("times.svg"), plot::render_svg(&rows))?;
    }
    Ok(())
}
