//! The peer: the latest rustlings, installed under `target/` so that benchmarks can share it.

use crate::cost::measure_command;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Its first exercise, which is its smallest and passes unchanged.
pub const EXERCISE_NAME: &str = "intro1";
pub const EXERCISE_PATH: &str = "exercises/00_intro/intro1.rs";
/// The directory that `rustlings init` creates.
pub const PROJECT_DIRECTORY: &str = "rustlings";

fn get_install_root() -> PathBuf {
    rocks_tests::get_course_root().join("target/bench/rustlings")
}

fn get_executable() -> PathBuf {
    get_install_root().join("bin/rustlings")
}

/// Downloads rustlings and its dependencies, and returns the `cargo install` that builds them
/// offline. Both run in `directory`, which must be empty.
pub fn prepare_install(directory: &Path) -> Result<Command> {
    let create_cargo = |arguments: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(arguments).current_dir(directory);
        cargo
    };
    // `cargo install` has no download-only mode. A package that depends on rustlings vendors its
    // source, whose lock file names the dependencies to fetch.
    let steps: [&[&str]; 4] = [
        &["init", "--name=download", "--vcs=none"],
        &["add", "rustlings"],
        &["vendor"],
        &[
            "fetch",
            "--locked",
            "--manifest-path=vendor/rustlings/Cargo.toml",
        ],
    ];
    for arguments in steps {
        measure_command(&mut create_cargo(arguments))?;
    }
    let mut install = create_cargo(&["install", "rustlings", "--frozen", "--force", "--root"]);
    install.arg(get_install_root());
    Ok(install)
}

pub fn install_if_missing() -> Result<()> {
    if !get_executable().exists() {
        let directory = tempfile::tempdir()?;
        measure_command(&mut prepare_install(directory.path())?)?;
    }
    Ok(())
}

pub fn create_command(directory: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(get_executable());
    command.args(arguments).current_dir(directory);
    command
}

/// Returns its name and version, such as `rustlings 6.5.0`.
pub fn read_version() -> Result<String> {
    let output = Command::new(get_executable()).arg("--version").output()?;
    Ok(String::from_utf8(output.stdout)?.trim().to_string())
}
