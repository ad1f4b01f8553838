//! Measures the wall time, CPU time and peak memory of a command.

use crate::table::{format_duration, format_megabytes};
use anyhow::{Context, Result, ensure};
use std::fmt::{self, Display};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use wait4::Wait4;

/// The cost of a process and the descendants that it waited for. The peak is the largest one's.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub wall: Duration,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

/// Formats the wall time and the peak memory as two table cells.
impl Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (wall, peak) = (
            format_duration(self.wall),
            format_megabytes(self.peak_bytes),
        );
        write!(formatter, "{wall} | {peak}")
    }
}

/// Waits for `child`, which was spawned at `start`.
pub fn wait_for_child(child: Child, start: Instant) -> Result<(ExitStatus, Cost)> {
    let usage = child.wait4()?;
    let cost = Cost {
        wall: start.elapsed(),
        cpu: usage.rusage.utime + usage.rusage.stime,
        peak_bytes: usage.rusage.maxrss,
    };
    Ok((usage.status, cost))
}

/// Runs `command` and discards its standard output. Also returns its standard error.
pub fn run_command(command: &mut Command) -> Result<(ExitStatus, Cost, String)> {
    let log = tempfile::NamedTempFile::new()?;
    command.stdin(Stdio::null()).stdout(Stdio::null());
    command.stderr(log.reopen()?);
    let start = Instant::now();
    let child = command.spawn();
    let child = child.with_context(|| format!("cannot start {command:?}"))?;
    let (status, cost) = wait_for_child(child, start)?;
    Ok((status, cost, fs_err::read_to_string(log.path())?))
}

/// Like `run_command`, but any exit code other than `expected_code` is an error.
pub fn run_expecting(expected_code: i32, command: &mut Command) -> Result<(Cost, String)> {
    let (status, cost, stderr) = run_command(command)?;
    ensure!(
        status.code() == Some(expected_code),
        "{command:?} ended with {status}, expected {expected_code}:\n{stderr}"
    );
    Ok((cost, stderr))
}

/// Runs `command`, which must succeed.
pub fn measure_command(command: &mut Command) -> Result<Cost> {
    Ok(run_expecting(0, command)?.0)
}

/// Calls `measure_run` with each index below `run_count`, and returns the median by wall time.
pub fn measure_median(
    run_count: usize,
    measure_run: impl FnMut(usize) -> Result<Cost>,
) -> Result<Cost> {
    let costs: Result<Vec<Cost>> = (0..run_count).map(measure_run).collect();
    let mut costs = costs?;
    costs.sort_by_key(|cost| cost.wall);
    Ok(costs[run_count / 2])
}

pub fn measure_command_median(run_count: usize, command: &mut Command) -> Result<Cost> {
    measure_median(run_count, |_| measure_command(command))
}

/// Panics if `durations` is empty.
pub fn compute_median(mut durations: Vec<Duration>) -> Duration {
    durations.sort();
    durations[durations.len() / 2]
}
