//! Builds the workspace's binaries, and runs them to their end.

use engine::printed::Printed;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Mutex;

/// The binary of a package, such as `rocks` or `ch05-flag`, up to date.
pub fn build_binary(package: &str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let mut built = BUILT.lock().expect("no earlier build has failed");
    let build = || {
        let name = package
            .strip_prefix("rocks-")
            .filter(|name| *name == "bookmaker")
            .unwrap_or(package);
        let manifest = crate::get_course_root().join("Cargo.toml");
        let cargo = escargot::CargoBuild::new().manifest_path(manifest);
        let binary = cargo.package(package).bin(name).run();
        binary.expect("the package builds").path().to_path_buf()
    };
    built.entry(package.into()).or_insert_with(build).clone()
}

/// A command that starts the engine's example `name`, with no display to open a window on.
pub fn build_engine_example(name: &str) -> Command {
    let cargo =
        escargot::CargoBuild::new().manifest_path(crate::get_course_root().join("Cargo.toml"));
    let example = cargo.package("rocks-engine").example(name).run();
    let mut command = example.expect("the example builds").command();
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// A command that starts a lesson, such as `05-flag`, with no display to open a window on.
pub fn create_lesson_command(name: &str) -> Command {
    let mut command = Command::new(build_binary(&format!("ch{name}")));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// How a command ended, and what it printed.
#[derive(Debug)]
pub struct CommandOutput {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl CommandOutput {
    #[track_caller]
    pub fn assert_status(self, status: i32) -> CommandOutput {
        assert_eq!(self.status, Some(status), "{}\n{}", self.out, self.err);
        self
    }

    /// Asserts that this text is on standard output or standard error.
    #[track_caller]
    pub fn assert_contains(self, text: &str) -> CommandOutput {
        let found = self.out.contains(text) || self.err.contains(text);
        assert!(found, "no {text:?} in:\n{}\n{}", self.out, self.err);
        self
    }
}

pub fn run_command(command: &mut Command) -> CommandOutput {
    let output = command.stdin(Stdio::null()).output();
    let output = output.expect("the command starts");
    CommandOutput {
        status: output.status.code(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

/// The frames that a lesson prints with these flags. It must exit with status 0.
#[track_caller]
pub fn capture_frames(name: &str, flags: &[&str]) -> Vec<Printed> {
    Printed::parse_all(
        &run_command(create_lesson_command(name).args(flags))
            .assert_status(0)
            .out,
    )
}
