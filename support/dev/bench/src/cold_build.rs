//! Lesson 1's first build, beside that of an empty program on minifb, crossterm and rand.

use crate::cost::{Cost, measure_command, measure_median};
use crate::table::{Table, format_duration};
use anyhow::Result;
use grader::toolchain::create_cargo_command;
use std::fs;
use std::path::Path;

const RUN_COUNT: usize = 3;
const PEER_MANIFEST: &str = r#"
[package]
name = "empty"
edition = "2024"

[dependencies]
crossterm = { version = "0.29", default-features = false, features = ["events", "windows"] }
minifb = { version = "0.29", default-features = false, features = ["x11"] }
rand = { version = "0.10", default-features = false }
"#;

pub fn run_benchmark() -> Result<Table> {
    let (root, peer) = (rocks_tests::get_course_root(), tempfile::tempdir()?);
    fs::create_dir(peer.path().join("src"))?;
    fs::write(peer.path().join("src/main.rs"), "fn main() {}")?;
    fs::write(peer.path().join("Cargo.toml"), PEER_MANIFEST)?;
    fs::copy(root.join("Cargo.lock"), peer.path().join("Cargo.lock"))?;

    let mut table = Table::new("Program | Crates | Time | Peak | CPU time | Ratio");
    let (empty, lesson) = (
        measure_build(peer.path(), "empty")?,
        measure_build(root, "ch01-map")?,
    );
    for (name, (crates, cost)) in [("The empty one", empty), ("Lesson 1", lesson)] {
        let (cpu, ratio) = (
            format_duration(cost.cpu),
            cost.cpu.div_duration_f64(empty.1.cpu),
        );
        table.add_row(format!("{name} | {crates} | {cost} | {cpu} | {ratio:.2}"));
    }
    Ok(table)
}

/// Returns the number of crates that `package` compiles, and the cost of a clean build.
fn measure_build(directory: &Path, package: &str) -> Result<(usize, Cost)> {
    let tree = [
        "tree",
        "--edges=no-dev",
        "--prefix=none",
        "--package",
        package,
    ];
    let tree = rocks_tests::run_command(create_cargo_command().args(tree).current_dir(directory))
        .assert_status(0)
        .out;
    let mut crates: Vec<_> = tree
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .collect();
    crates.sort_unstable();
    crates.dedup();

    let cost = measure_median(RUN_COUNT, |_| {
        let (target_directory, mut build) = (tempfile::tempdir()?, create_cargo_command());
        build.args(["build", "--package", package, "--target-dir"]);
        measure_command(build.arg(target_directory.path()).current_dir(directory))
    })?;
    Ok((crates.len(), cost))
}
