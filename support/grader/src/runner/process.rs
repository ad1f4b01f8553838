//! Runs a process under a timeout and an output limit. Every native runner uses this.

use super::output::BoundedOutput;
use anyhow::{Context, Result, ensure};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// A process that prints this much is killed at once.
const MAX_OUTPUT_BYTES: usize = 64 << 20;
/// A timeout after this much output is reported as endless printing.
const MAX_OUTPUT_BYTES_AT_TIMEOUT: usize = 256 << 10;
/// The interval between checks for a timeout or a cancellation.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// The same after the process has closed its output, when it is about to exit.
const EXIT_POLL_INTERVAL: Duration = Duration::from_micros(50);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JobKind {
    Compile,
    /// One scenario, for which a correct game needs about a thousandth of the timeout.
    Play,
}

impl JobKind {
    pub fn timeout(self) -> Duration {
        Duration::from_secs(match self {
            JobKind::Compile => 120,
            JobKind::Play => 4,
        })
    }

    /// How much of the output's start is retained, and how much of its end.
    fn retained_bytes(self) -> usize {
        match self {
            JobKind::Compile => 1 << 20,
            JobKind::Play => 16 << 10,
        }
    }
}

/// What a process needs.
pub struct Job<'a> {
    pub kind: JobKind,
    /// Files and directories in addition to the system's libraries.
    pub readable_paths: Vec<PathBuf>,
    pub writable_directory: &'a Path,
    pub variables: &'a [(&'a str, &'a str)],
    pub cancellation: Cancellation,
}

impl<'a> Job<'a> {
    pub fn new(kind: JobKind, writable_directory: &'a Path) -> Job<'a> {
        Job {
            kind,
            readable_paths: Vec::new(),
            writable_directory,
            variables: &[],
            cancellation: Cancellation::default(),
        }
    }
}

/// Lets another thread cancel a job. Clones share their state.
#[derive(Clone, Default)]
pub struct Cancellation(Arc<AtomicBool>);

impl Cancellation {
    /// Kills the running process, and makes its runner return an error.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn check(&self) -> Result<()> {
        ensure!(!self.0.load(Ordering::Relaxed), "the job was cancelled");
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Exited(ExitStatus),
    TimedOut(Duration),
    OutputLimitExceeded,
}

impl Termination {
    pub fn is_success(self) -> bool {
        matches!(self, Termination::Exited(status) if status.success())
    }

    /// Whether the runner had to kill the process.
    pub fn is_killed(self) -> bool {
        !matches!(self, Termination::Exited(_))
    }
}

pub struct Execution {
    pub termination: Termination,
    /// Standard output and standard error, interleaved.
    pub output: String,
}

/// Kills the process when dropped.
struct ChildGuard(Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Runs `command` until it exits or exceeds a limit of `job`. `measure_time` gets the process id,
/// and returns the time that counts toward the timeout.
pub fn supervise(
    mut command: Command,
    job: &Job,
    mut measure_time: impl FnMut(u32) -> Duration,
) -> Result<Execution> {
    job.cancellation.check()?;
    let (mut reader, writer) = io::pipe()?;
    command
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let child = command.spawn();
    let mut child = ChildGuard(
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?,
    );
    // The command holds write ends of the pipe.
    drop(command);
    let (sender, chunks) = mpsc::sync_channel(4);
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = reader.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    })?;

    let (timeout, mut output) = (
        job.kind.timeout(),
        BoundedOutput::new(job.kind.retained_bytes()),
    );
    let termination = loop {
        let received = chunks.recv_timeout(POLL_INTERVAL);
        job.cancellation.check()?;
        let is_late = measure_time(child.0.id()) >= timeout;
        output.append(received.as_deref().unwrap_or_default());
        let max_bytes = if is_late {
            MAX_OUTPUT_BYTES_AT_TIMEOUT
        } else {
            MAX_OUTPUT_BYTES
        };
        if output.byte_count >= max_bytes {
            break Termination::OutputLimitExceeded;
        }
        if is_late || received == Err(RecvTimeoutError::Disconnected) {
            match child.0.try_wait()? {
                Some(status) => break Termination::Exited(status),
                None if is_late => break Termination::TimedOut(timeout),
                None => thread::sleep(EXIT_POLL_INTERVAL),
            }
        }
    };
    Ok(Execution {
        termination,
        output: output.to_text(),
    })
}
