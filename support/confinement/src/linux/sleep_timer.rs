//! Measures how long a process sleeps. The kernel limits its CPU time, and time spent waiting for
//! a core is not counted, so a loaded machine causes no timeout.

use std::fs;
use std::time::{Duration, Instant};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(50);
/// Field indices in a thread's `stat` file, counted after its name.
const STATE_INDEX: usize = 0;
const CPU_TIME_INDICES: [usize; 2] = [11, 12];

pub struct SleepTimer {
    last_sample: Instant,
    cpu_ticks: u64,
    sleep_time: Duration,
}

impl SleepTimer {
    pub fn start() -> SleepTimer {
        SleepTimer {
            last_sample: Instant::now(),
            cpu_ticks: 0,
            sleep_time: Duration::ZERO,
        }
    }

    /// The total time for which the process has been observed sleeping.
    pub fn measure(&mut self, process_id: u32) -> Duration {
        if self.last_sample.elapsed() >= SAMPLE_INTERVAL {
            let (is_runnable, cpu_ticks) = sample_threads(process_id);
            if !is_runnable && cpu_ticks == self.cpu_ticks {
                self.sleep_time += SAMPLE_INTERVAL;
            }
            (self.last_sample, self.cpu_ticks) = (Instant::now(), cpu_ticks);
        }
        self.sleep_time
    }
}

/// Whether any thread is runnable or waits for the disk, and the CPU time of all threads.
fn sample_threads(process_id: u32) -> (bool, u64) {
    let threads = fs::read_dir(format!("/proc/{process_id}/task"));
    let (mut is_runnable, mut cpu_ticks) = (false, 0);
    for thread in threads.into_iter().flatten().flatten() {
        let stat = fs::read_to_string(thread.path().join("stat")).unwrap_or_default();
        let after_name = stat.rsplit_once(") ").unwrap_or_default().1;
        let fields: Vec<&str> = after_name.split(' ').collect();
        is_runnable |= matches!(fields[STATE_INDEX], "R" | "D");
        let parse_field = |&index: &usize| fields.get(index)?.parse::<u64>().ok();
        cpu_ticks += CPU_TIME_INDICES.iter().filter_map(parse_field).sum::<u64>();
    }
    (is_runnable, cpu_ticks)
}
