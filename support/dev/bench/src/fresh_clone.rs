//! A new user's start: a fresh clone of the course, and the cost of the commands typed in it.

use crate::cost::{measure_command, run_expecting};
use crate::table::{Table, format_duration};
use anyhow::{Result, ensure};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

/// A clone in the system's temporary directory, with its dependencies downloaded and nothing built.
pub struct FreshClone {
    directory: TempDir,
    /// The abbreviated hash of the commit that is checked out.
    pub commit: String,
}

impl FreshClone {
    /// Clones `revision` of this checkout. Uncommitted changes are not included.
    pub fn new(revision: &str) -> Result<FreshClone> {
        let root = rocks_tests::get_course_root();
        let mut rev_parse = Command::new("git");
        rev_parse.args(["rev-parse", "--verify", "--short", "--end-of-options"]);
        let parsed = rev_parse.arg(revision).current_dir(root).output()?;
        ensure!(parsed.status.success(), "unknown git revision `{revision}`");
        let commit = String::from_utf8(parsed.stdout)?.trim().to_string();

        let directory = tempfile::tempdir()?;
        let create_command = |program: &str, arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).current_dir(&directory);
            command
        };
        measure_command(
            create_command("git", &["clone", "--no-checkout"])
                .arg(root)
                .arg("."),
        )?;
        measure_command(&mut create_command(
            "git",
            &["checkout", "--detach", &commit],
        ))?;
        measure_command(&mut create_command("cargo", &["fetch", "--locked"]))?;
        Ok(FreshClone { directory, commit })
    }

    /// Returns `cargo run -- ARGUMENTS` in the clone. It fails if it needs a download.
    pub fn create_cargo_run(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args(["run", "--"]).args(arguments);
        cargo.env("CARGO_NET_OFFLINE", "true");
        cargo.current_dir(&self.directory);
        cargo
    }
}

/// The total cost of the commands that lead to a first result.
#[derive(Clone, Copy, Default)]
pub struct StartupCost {
    /// A crate that is compiled twice counts twice.
    pub crate_count: usize,
    pub wall: Duration,
    pub cpu: Duration,
}

impl StartupCost {
    /// Runs `command`, which must exit with `expected_code`, and adds its cost.
    pub fn add_command(&mut self, expected_code: i32, command: &mut Command) -> Result<()> {
        let (cost, stderr) = run_expecting(expected_code, command)?;
        self.crate_count += count_compiled_crates(&stderr);
        self.wall += cost.wall;
        self.cpu += cost.cpu;
        Ok(())
    }
}

/// Counts cargo's lines of the form `Compiling NAME vVERSION` in `stderr`.
pub fn count_compiled_crates(stderr: &str) -> usize {
    let is_cargo_line = |line: &&str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        matches!(words[..], ["Compiling", _, version, ..] if version.starts_with('v'))
    };
    stderr.lines().filter(is_cargo_line).count()
}

/// A labelled measurement.
pub type StartupRow = (String, StartupCost);

/// Renders `peer`, if it was measured, and `course`, with their CPU times relative to the peer's.
pub fn create_startup_table(peer: Option<StartupRow>, course: StartupRow) -> Table {
    let mut table = Table::new("Program | Crates | Time | CPU time | Ratio");
    for (label, cost) in peer.iter().chain([&course]) {
        let (wall, cpu) = (format_duration(cost.wall), format_duration(cost.cpu));
        let ratio = peer.as_ref().map_or_else(String::new, |(_, peer_cost)| {
            format!("{:.2}", cost.cpu.div_duration_f64(peer_cost.cpu))
        });
        let crate_count = cost.crate_count;
        table.add_row(format!(
            "{label} | {crate_count} | {wall} | {cpu} | {ratio}"
        ));
    }
    table
}
