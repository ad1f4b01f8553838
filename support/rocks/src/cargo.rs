//! Runs one of the course's other programs, which cargo builds first if necessary.

use anyhow::{Context, Result, ensure};
use cli::ui;
use course::Course;
use grader::toolchain::{self, INSTALL_RUST};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

/// Cargo's exit status when a build fails.
const BUILD_FAILED: u8 = 101;
const CLASSROOM: &str = "rocks-classroom";

/// A command that runs a package's binary in the working directory. Its arguments are still to add.
pub fn create_run_command(course: &Course, package: &str) -> Command {
    let mut command = create_command(course, "run", package);
    command.arg("--");
    command
}

/// Runs the command to its end, and returns its exit status.
pub fn wait_for_status(command: &mut Command) -> Result<u8> {
    let status = command.status().context(INSTALL_RUST)?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    if code == Some(BUILD_FAILED) {
        toolchain::check_linker()?;
    }
    Ok(code.unwrap_or(1))
}

/// Builds the executable with the commands for a class, and runs it with this one's arguments.
pub fn delegate_to_classroom(course: &Course) -> Result<ExitCode> {
    let mut cargo = create_command(course, "build", CLASSROOM);
    cargo.args([
        "--bin",
        CLASSROOM,
        "--message-format=json-render-diagnostics",
    ]);
    let output = cargo
        .stderr(Stdio::inherit())
        .output()
        .context(INSTALL_RUST)?;
    if !output.status.success() {
        toolchain::check_linker()?;
    }
    ensure!(
        output.status.success(),
        "cargo could not build {CLASSROOM}. If this course folder is older than `rocks`, update it with `rocks init`"
    );
    let mut classroom = Command::new(find_executable(&String::from_utf8_lossy(&output.stdout))?);
    classroom
        .args(std::env::args_os().skip(1))
        .env(ui::COMMAND_NAME_VARIABLE, ui::get_command_name());
    cfg_select! {
        // Replacing this process lets a signal to it end the marking too.
        unix => Err(std::os::unix::process::CommandExt::exec(&mut classroom)).context(CLASSROOM),
        _ => wait_for_status(&mut classroom).map(ExitCode::from),
    }
}

/// The executable that cargo's JSON messages report.
pub fn find_executable(messages: &str) -> Result<PathBuf> {
    let executable = messages.lines().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    executable.context("cargo reported no executable")
}

fn create_command(course: &Course, subcommand: &str, package: &str) -> Command {
    let mut command = toolchain::create_cargo_command();
    command.args([subcommand, "--package", package, "--manifest-path"]);
    command.arg(course.root.join("Cargo.toml"));
    command
}
