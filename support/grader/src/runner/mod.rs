//! The one interface through which compilers and games are run, and the runner for trusted code.

mod output;
mod process;

pub use process::{Cancellation, Execution, Job, JobKind, Termination, supervise};

use anyhow::Result;
use std::env;
use std::ffi::OsString;
use std::process::Command;
use std::sync::{Arc, LazyLock};
use std::time::Instant;

/// The environment variables that [`HostRunner`] passes on; `*` matches any suffix. Linkers need
/// them on Windows, on macOS and under Nix.
const INHERITED_VARIABLES: &str = "PATH TMPDIR TMP TEMP LIBRARY_PATH SYSTEMROOT SYSTEMDRIVE \
    PROGRAMFILES* PROGRAMDATA LIB LIBPATH INCLUDE VCINSTALLDIR VCTOOLS* VSINSTALLDIR VSCMD_* \
    WINDOWSSDK* SDKROOT DEVELOPER_DIR NIX_CC* NIX_BINTOOLS* NIX_CFLAGS* NIX_LDFLAGS*";

pub trait Runner: Send + Sync {
    /// What confines the programs, if anything does.
    fn confinement(&self) -> Option<&'static str>;

    /// Runs `command` with a cleared environment, within the limits of `job`.
    /// An `Err` is a fault of the host or a cancellation, and never the program's.
    fn run(&self, command: Command, job: &Job) -> Result<Execution>;
}

pub type SharedRunner = Arc<dyn Runner>;

/// Runs programs with the user's own rights. Only environment, time and output are limited.
pub struct HostRunner;

impl Runner for HostRunner {
    fn confinement(&self) -> Option<&'static str> {
        None
    }

    fn run(&self, mut command: Command, job: &Job) -> Result<Execution> {
        static VARIABLES: LazyLock<Vec<(OsString, OsString)>> = LazyLock::new(|| {
            env::vars_os()
                .filter(|(name, _)| is_inherited(name))
                .collect()
        });
        command.env_clear().envs(VARIABLES.iter().cloned());
        command.envs(job.variables.iter().copied());
        let start = Instant::now();
        supervise(command, job, |_| start.elapsed())
    }
}

fn is_inherited(name: &OsString) -> bool {
    let name = name.to_string_lossy().to_uppercase();
    (INHERITED_VARIABLES.split(' ')).any(|pattern| match pattern.strip_suffix('*') {
        Some(prefix) => name.starts_with(prefix),
        None => name == pattern,
    })
}
