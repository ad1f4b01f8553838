//! Confines a process between its fork and its exec, which needs no privilege and no helper program.

mod landlock;
mod seccomp;
mod sleep_timer;

use anyhow::{Context, Result, bail};
use grader::runner::{Execution, Job, JobKind, Runner, SharedRunner, Termination, supervise};
use rlimit::Resource;
use sleep_timer::SleepTimer;
use std::io;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::sync::Arc;

const MEGABYTE: u64 = 1 << 20;
const MAX_GAME_MEMORY: u64 = 512 * MEGABYTE;
const MAX_COMPILER_MEMORY: u64 = 2048 * MEGABYTE;
const MAX_GAME_FILE_SIZE: u64 = 16 * MEGABYTE;
const MAX_COMPILER_FILE_SIZE: u64 = 256 * MEGABYTE;
/// The user and group id of `nobody`.
const NOBODY: u32 = 65534;

#[derive(PartialEq, Eq)]
enum ConfinedRunner {
    /// Landlock, seccomp and resource limits.
    Kernel,
    /// Resource limits, seccomp if it is available, and the user `nobody` in place of root.
    Container,
}

/// The runner with full confinement, or the reason why this kernel has none.
pub fn create_kernel_runner() -> Result<SharedRunner> {
    landlock::check_support().context("this kernel has no Landlock, which came with Linux 5.13")?;
    // A filter applies only to the thread that sets it.
    let filter = seccomp::get_filter(JobKind::Compile)?;
    match std::thread::spawn(|| seccompiler::apply_filter(filter).is_ok()).join() {
        Ok(true) => Ok(Arc::new(ConfinedRunner::Kernel)),
        _ => bail!("this kernel has no seccomp filters"),
    }
}

/// The strictest runner that a grading service's container supports.
pub fn create_container_runner() -> Result<SharedRunner> {
    create_kernel_runner().or_else(|_| Ok(create_unprivileged_runner()))
}

/// The runner for a kernel without Landlock: resource limits, and a user that owns no files.
pub fn create_unprivileged_runner() -> SharedRunner {
    Arc::new(ConfinedRunner::Container)
}

impl Runner for ConfinedRunner {
    fn confinement(&self) -> Option<&'static str> {
        Some(match self {
            ConfinedRunner::Kernel => "Landlock and seccomp",
            ConfinedRunner::Container => "limits and a separate account",
        })
    }

    fn run(&self, mut command: Command, job: &Job) -> Result<Execution> {
        command.env_clear().envs(job.variables.iter().copied());
        command.env("PATH", "/usr/bin:/bin");
        command.env("TMPDIR", job.writable_directory);
        self.confine(&mut command, job)?;

        let mut sleep_timer = SleepTimer::start();
        let mut execution = supervise(command, job, |process_id| sleep_timer.measure(process_id))?;
        if let Termination::Exited(status) = execution.termination {
            execution.termination = match status.signal() {
                Some(libc::SIGXCPU) => Termination::TimedOut(job.kind.timeout()),
                Some(libc::SIGXFSZ) => Termination::OutputLimitExceeded,
                Some(
                    libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP | libc::SIGQUIT,
                ) => {
                    bail!("something other than the grader ended the process ({status})")
                }
                _ => execution.termination,
            };
        }
        Ok(execution)
    }
}

impl ConfinedRunner {
    fn confine(&self, command: &mut Command, job: &Job) -> Result<()> {
        let is_kernel = *self == ConfinedRunner::Kernel;
        let mut ruleset = is_kernel
            .then(|| landlock::create_ruleset(job))
            .transpose()?;
        if !is_kernel && fs_err::metadata(job.writable_directory)?.uid() == 0 {
            chown(job.writable_directory, Some(NOBODY), Some(NOBODY))?;
            command.uid(NOBODY).gid(NOBODY);
        }
        let (filter, limits) = (seccomp::get_filter(job.kind)?, list_limits(job.kind));
        let restrict_child = move || {
            for (resource, soft, hard) in limits {
                resource.set(soft, hard)?;
            }
            // SAFETY: both arguments are integers. The child is killed when the grader exits.
            unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
            let has_ruleset = ruleset.take().is_some_and(landlock::enforce);
            let has_filter = seccompiler::apply_filter(filter).is_ok();
            match is_kernel && !(has_ruleset && has_filter) {
                true => Err(io::ErrorKind::PermissionDenied.into()),
                false => Ok(()),
            }
        };
        // SAFETY: the closure only makes system calls on the values above. It takes no lock and
        // allocates nothing, so it may run in the child of a process with threads.
        unsafe { command.pre_exec(restrict_child) };
        Ok(())
    }
}

/// Each resource with its soft and its hard limit.
fn list_limits(kind: JobKind) -> [(Resource, u64, u64); 4] {
    let seconds = kind.timeout().as_secs();
    // rustc reserves far more address space than it uses, and more with each core.
    let (memory, memory_size, file_size) = match kind {
        JobKind::Compile => (Resource::DATA, MAX_COMPILER_MEMORY, MAX_COMPILER_FILE_SIZE),
        JobKind::Play => (Resource::AS, MAX_GAME_MEMORY, MAX_GAME_FILE_SIZE),
    };
    [
        (Resource::CPU, seconds, seconds + 1),
        (memory, memory_size, memory_size),
        (Resource::FSIZE, file_size, file_size),
        (Resource::CORE, 0, 0),
    ]
}
