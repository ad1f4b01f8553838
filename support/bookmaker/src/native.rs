//! Compiles programs for this machine as the grader does, and runs them.

use crate::memo::Memo;
use crate::picture::encode_png;
use anyhow::{Result, anyhow, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use course::files::list_files;
use course::hash::hash_contents;
use course::{Course, Sources};
use grader::runner::{HostRunner, Job, JobKind, Runner};
use grader::{Build, Kit, Termination, Work};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// The value of `--picture` that fills [`RunOutput::picture_url`].
pub const PICTURE_FILE: &str = "picture.ppm";
/// The value of `--record` that fills [`RunOutput::recording`].
pub const RECORDING_FILE: &str = "recording.txt";

#[derive(Deserialize, Serialize)]
pub struct RunOutput {
    pub exit_code: Option<i32>,
    /// Standard output and standard error, as a terminal would show them.
    pub text: String,
    /// A `data:` URL, because a preprocessor cannot add files to a book that stock mdbook builds.
    pub picture_url: Option<String>,
    pub recording: Option<String>,
}

pub struct NativeCompiler {
    kit: Memo<Kit>,
    build_directory: TempDir,
    /// Each program's executable or compiler messages, by the hash of its sources.
    builds: Memo<Result<PathBuf, String>>,
}

impl NativeCompiler {
    pub fn new() -> Result<NativeCompiler> {
        Ok(NativeCompiler {
            kit: Memo::default(),
            build_directory: tempfile::tempdir()?,
            builds: Memo::default(),
        })
    }

    pub fn find_errors(&self, course: &Course, sources: &Sources) -> Result<Option<String>> {
        Ok(self.compile_program(course, sources)?.err())
    }

    pub fn run_program(
        &self,
        course: &Course,
        sources: &Sources,
        flags: &[String],
        inputs: &[String],
    ) -> Result<RunOutput> {
        let executable = self.compile_program(course, sources)?;
        let executable =
            executable.map_err(|errors| anyhow!("the program does not compile:\n{errors}"))?;
        let directory = tempfile::tempdir()?;
        for input in inputs {
            for file in list_files(&course.root, input)? {
                let copy = directory.path().join(&file);
                fs_err::create_dir_all(copy.with_file_name(""))?;
                fs_err::copy(course.root.join(file), copy)?;
            }
        }
        let mut command = Command::new(executable);
        command.args(flags).current_dir(&directory);
        // The course's own programs get a compiler's limits: a slow machine must not fail the book.
        let execution = HostRunner.run(command, &Job::new(JobKind::Compile, directory.path()))?;
        let Termination::Exited(status) = execution.termination else {
            bail!("the program was killed: {:?}", execution.termination);
        };
        let ppm = fs_err::read(directory.path().join(PICTURE_FILE)).ok();
        Ok(RunOutput {
            exit_code: status.code(),
            text: execution.output,
            picture_url: ppm.as_deref().map(encode_png_url).transpose()?,
            recording: fs_err::read_to_string(directory.path().join(RECORDING_FILE)).ok(),
        })
    }

    fn compile_program(
        &self,
        course: &Course,
        sources: &Sources,
    ) -> Result<Result<PathBuf, String>> {
        let hash = hash_contents(&sources.0);
        self.builds.get_or_compute(&hash, || {
            let kit = self.kit.get_or_compute("", || {
                eprintln!("Compiling lessons for the book's maps and pictures");
                Kit::prepare(course)
            })?;
            let work = Work {
                lints: grader::Lints::Enforce,
                ..Work::new(sources, &self.build_directory.path().join(&hash))
            };
            Ok(match kit.compile(&work)? {
                Build::Succeeded { program, .. } => Ok(program.binary),
                Build::Failed(errors) => Err(errors),
            })
        })
    }
}

fn encode_png_url(ppm: &[u8]) -> Result<String> {
    let png = BASE64_STANDARD.encode(encode_png(ppm)?);
    Ok(format!("data:image/png;base64,{png}"))
}

/// The first message in `errors` whose first line contains `pattern`. An empty line ends a message.
pub fn find_error(errors: &str, pattern: &str) -> Option<String> {
    let message = errors.split("\n\n").find(|message| {
        let first_line = message.lines().next().unwrap_or_default();
        first_line.starts_with("error") && first_line.contains(pattern)
    })?;
    // A location in the standard library is a path on the machine that builds the book.
    let is_external_location = |line: &str| {
        let line = line.trim_start();
        let location = line.strip_prefix("--> ").or(line.strip_prefix("::: "));
        location.is_some_and(|location| !location.starts_with("src"))
    };
    let lines = message.split_inclusive('\n');
    Some(lines.filter(|line| !is_external_location(line)).collect())
}
