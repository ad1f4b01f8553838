//! From a fresh clone to the first page of the book, beside the same for a baseline revision.

use crate::fresh_clone::{
    FreshClone, StartupCost, StartupRow, count_compiled_crates, create_startup_table,
};
use crate::options::Options;
use crate::table::Table;
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// The unit of the CPU times in `/proc/PID/stat`.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub fn run_benchmark(options: &Options) -> Result<Table> {
    let revision = options.baseline_revision.as_deref();
    let revision = revision.filter(|_| !options.skip_peer);
    // Cloned first, so that an unknown revision is reported before anything is built.
    let baseline = revision.map(FreshClone::new).transpose()?;
    let course = measure_first_page(&FreshClone::new("HEAD")?)?;
    let measure_baseline = |clone: FreshClone| -> Result<StartupRow> {
        let label = format!("Commit `{}`", clone.commit);
        Ok((label, measure_first_page(&clone)?))
    };
    let peer = baseline.map(measure_baseline).transpose()?;
    Ok(create_startup_table(peer, ("This course".into(), course)))
}

fn measure_first_page(clone: &FreshClone) -> Result<StartupCost> {
    let log = tempfile::NamedTempFile::new()?;
    let mut command = clone.create_cargo_run(&["book", "--no-open", "--port", "0"]);
    command.stdin(Stdio::null()).stdout(Stdio::piped());
    let start = Instant::now();
    let mut server = ProcessTree(command.stderr(log.reopen()?).spawn()?);
    let stdout = server.0.stdout.as_mut().context("stdout is not piped")?;
    let url = BufReader::new(stdout).lines().find_map(|line| {
        let line = line.ok()?;
        let url = line.split(' ').find(|word| word.starts_with("http://"));
        url.map(String::from)
    });
    let Some(url) = url else {
        let stderr = fs_err::read_to_string(log.path())?;
        anyhow::bail!("`rocks book` ended without printing a URL:\n{stderr}");
    };
    let response = minreq::get(&url).send()?;
    let (wall, cpu) = (start.elapsed(), server.read_cpu_time()?);
    ensure!(
        response.status_code == 200 && response.as_str()?.contains("<main"),
        "{url} returned status {} and no page of the book",
        response.status_code
    );
    Ok(StartupCost {
        crate_count: count_compiled_crates(&fs_err::read_to_string(log.path())?),
        wall,
        cpu,
    })
}

/// A child process and its descendants, all of which are killed on drop.
struct ProcessTree(Child);

impl ProcessTree {
    /// Lists each parent before its children.
    fn list_process_ids(&self) -> Vec<String> {
        let mut process_ids = vec![self.0.id().to_string()];
        let mut index = 0;
        while let Some(process_id) = process_ids.get(index) {
            // A process or thread that has exited meanwhile has no children to list.
            let threads = std::fs::read_dir(format!("/proc/{process_id}/task"));
            for thread in threads.into_iter().flatten().flatten() {
                let children = std::fs::read_to_string(thread.path().join("children"));
                let children = children.unwrap_or_default();
                process_ids.extend(children.split_whitespace().map(String::from));
            }
            index += 1;
        }
        process_ids
    }

    /// Sums the CPU time of the running processes and of the children that they have waited for.
    fn read_cpu_time(&self) -> Result<Duration> {
        let mut tick_count = 0;
        for process_id in self.list_process_ids() {
            let Ok(stat) = std::fs::read_to_string(format!("/proc/{process_id}/stat")) else {
                // Its time has moved to its parent, which has been read already.
                return self.read_cpu_time();
            };
            let (_, fields) = stat.rsplit_once(") ").context("malformed /proc/PID/stat")?;
            // utime, stime, cutime and cstime are fields 14 to 17, and `fields` starts at 3.
            for field in fields.split(' ').skip(11).take(4) {
                tick_count += field.parse::<u32>()?;
            }
        }
        Ok(CLOCK_TICK * tick_count)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        let mut kill = Command::new("kill");
        let _ = kill.arg("-KILL").args(self.list_process_ids()).output();
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
