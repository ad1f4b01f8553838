//! Runs a built game on one scenario.

use crate::runner::{Cancellation, Job, JobKind, SharedRunner, Termination};
use anyhow::Result;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

const SCENARIO_FILE: &str = "scenario.txt";
const FRAMES_FILE: &str = "frames.txt";
/// Frames beyond this size are not read, and so do not match.
const MAX_FRAME_BYTES: u64 = 16 << 20;

#[derive(Clone)]
pub struct Program {
    pub binary: PathBuf,
    pub runner: SharedRunner,
    /// Each run gets a new directory in this one.
    pub(crate) run_directory: PathBuf,
    pub(crate) cancellation: Cancellation,
    pub(crate) prints_backtrace: bool,
}

/// What a game did with one scenario.
#[derive(Clone, Debug)]
pub struct Play {
    /// The frame before each step, and the last one.
    pub frames: String,
    /// The game's standard output and standard error.
    pub output: String,
    pub termination: Termination,
}

impl Program {
    /// Plays the text of a scenario file, in a new process and an otherwise empty directory.
    pub fn play(&self, scenario: &str) -> Result<Play> {
        let directory = tempfile::tempdir_in(&self.run_directory)?;
        fs_err::write(directory.path().join(SCENARIO_FILE), scenario)?;
        let mut command = Command::new(&self.binary);
        command.args([
            "--scenario",
            SCENARIO_FILE,
            "--every-step",
            "--frames",
            FRAMES_FILE,
        ]);
        command.current_dir(&directory);
        let job = Job {
            readable_paths: vec![self.binary.clone()],
            variables: &[(
                "RUST_BACKTRACE",
                if self.prints_backtrace { "1" } else { "0" },
            )],
            cancellation: self.cancellation.clone(),
            ..Job::new(JobKind::Play, directory.path())
        };
        let execution = self.runner.run(command, &job)?;
        Ok(Play {
            frames: read_frames(&directory.path().join(FRAMES_FILE))?,
            output: execution.output,
            termination: execution.termination,
        })
    }
}

fn read_frames(file: &Path) -> Result<String> {
    let mut frames = Vec::new();
    if file
        .symlink_metadata()
        .is_ok_and(|metadata| metadata.is_file())
    {
        fs_err::File::open(file)?
            .take(MAX_FRAME_BYTES)
            .read_to_end(&mut frames)?;
    }
    Ok(String::from_utf8_lossy(&frames).into_owned())
}
