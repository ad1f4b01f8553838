//! Runs the benchmarks, and writes each table to `results/`, from where the book includes it.
//!
//! Run it without `--release`, so that everything is built as `cargo run` builds it. It starts the
//! course's binaries as the end-to-end tests do, and needs Linux and the same tools.

mod book;
mod cold_build;
mod commands;
mod cost;
mod cube_costs;
mod dungeon;
mod first_page;
mod first_verdict;
mod flags;
mod frames;
mod fresh_clone;
mod grading;
mod options;
mod robots;
mod rustlings;
mod table;
mod verdict;
mod window;

#[path = "../../../../chapters/21-cube-chase/src/distance.rs"]
pub mod distance;
#[path = "../../../../chapters/19-cube/src/geometry.rs"]
pub mod geometry;

// The unit tests in distance.rs import these.
#[cfg(test)]
#[path = "../../../../chapters/20-cube-maze/src/cube.rs"]
pub mod cube;
#[cfg(test)]
#[path = "../../../../chapters/21-cube-chase/src/oracle.rs"]
pub mod oracle;
#[cfg(test)]
#[path = "../../../../chapters/19-cube/src/store.rs"]
pub mod store;
#[cfg(test)]
#[path = "../../../../chapters/18-maze/src/tile.rs"]
pub mod tile;

use anyhow::{Context, Result, ensure};
use options::Options;
use std::env;
use std::process::Command;
use table::Table;

type Benchmark = fn(&Options) -> Result<Table>;

const BENCHMARKS: [(&str, Benchmark); 13] = [
    ("first-verdict", first_verdict::run_benchmark),
    ("first-page", first_page::run_benchmark),
    ("cold-build", |_| cold_build::run_benchmark()),
    ("verdict", verdict::run_benchmark),
    ("window", |_| window::run_benchmark()),
    ("frames", |_| frames::run_benchmark()),
    ("robots", |_| robots::run_benchmark()),
    ("dungeon", |_| dungeon::run_benchmark()),
    ("cube", |_| cube_costs::run_benchmark()),
    ("flags", |_| flags::run_benchmark()),
    ("commands", |_| commands::run_benchmark()),
    ("book", |_| book::run_benchmark()),
    ("grading", grading::run_benchmark),
];
/// The benchmark that is a crate of its own, since it needs a release build.
const PATHS: &str = "paths";

/// Names the one benchmark that a child process runs.
const CHILD_VARIABLE: &str = "ROCKS_BENCH_CHILD";
/// Prefixes of the environment variables that would change what cargo builds, or where.
const BUILD_VARIABLES: [&str; 8] = [
    "CARGO_BUILD_",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_INCREMENTAL",
    "CARGO_MANIFEST_",
    "CARGO_PKG_",
    "CARGO_PROFILE_",
    "CARGO_TARGET_",
    "RUSTFLAGS",
];

fn main() {
    if let Err(error) = run() {
        engine::fail(format!("{error:#}"));
    }
}

fn run() -> Result<()> {
    let all_names: Vec<&str> = BENCHMARKS.iter().map(|it| it.0).chain([PATHS]).collect();
    let options = Options::parse(&all_names)?;
    match env::var(CHILD_VARIABLE) {
        Ok(name) if name == PATHS => run_paths_benchmark(),
        Ok(name) => write_results(&name, &options),
        Err(_) => options.names.iter().try_for_each(|name| run_in_child(name)),
    }
}

/// Each benchmark gets a process, since Linux counts a parent's peak memory toward its children's.
fn run_in_child(name: &str) -> Result<()> {
    println!("\n{name}\n");
    let mut child = Command::new(env::current_exe()?);
    child.args(env::args_os().skip(1)).env(CHILD_VARIABLE, name);
    for (variable, _) in env::vars_os() {
        let text = variable.to_string_lossy();
        if BUILD_VARIABLES.iter().any(|it| text.starts_with(it)) {
            child.env_remove(&variable);
        }
    }
    // An empty value also overrides a compiler cache that a cargo configuration file names.
    child.envs([("RUSTC_WRAPPER", ""), ("RUSTC_WORKSPACE_WRAPPER", "")]);
    let status = child.status()?;
    ensure!(status.success(), "benchmark `{name}` failed ({status})");
    Ok(())
}

fn write_results(name: &str, options: &Options) -> Result<()> {
    let entry = BENCHMARKS.iter().find(|it| it.0 == name);
    let (_, benchmark) = entry.with_context(|| format!("unknown benchmark `{name}`"))?;
    let path = rocks_tests::get_course_root().join(format!("support/dev/bench/results/{name}.md"));
    Ok(fs_err::write(path, benchmark(options)?.as_str())?)
}

fn run_paths_benchmark() -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--release", "--package", "rocks-bench-paths", "--"]);
    cargo.args(["--routes", "100"]);
    cargo.args(["--out", "support/dev/bench-paths/results/own"]);
    let status = cargo.current_dir(rocks_tests::get_course_root()).status()?;
    ensure!(status.success(), "{cargo:?} failed ({status})");
    Ok(())
}
