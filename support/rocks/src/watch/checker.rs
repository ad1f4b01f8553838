//! Detects saves, and keeps one check running for the latest.

use crate::check;
use anyhow::Result;
use course::work::WorkFiles;
use course::{Course, Exercise};
use grader::{Cancellation, Grader, Kit, Verdict};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread::Scope;
use std::time::{Duration, Instant, SystemTime};

/// How often a caller should call [`Checker::poll`].
pub const POLL_INTERVAL: Duration = Duration::from_millis(4);
/// How often the files are read without an event. A Windows drive under WSL, a network drive and
/// the target of a symlink raise none.
const RESCAN_INTERVAL: Duration = Duration::from_millis(250);

/// The work's files, and their modification times, which show a save of unchanged contents.
type WorkState = Option<(WorkFiles, Vec<Option<SystemTime>>)>;

pub struct Checker<'scope, 'a> {
    scope: &'scope Scope<'scope, 'a>,
    course: &'a Course,
    kit: &'a Kit,
    grader: Arc<Grader<'a>>,
    src: PathBuf,
    state: WorkState,
    has_seen_a_save: bool,
    has_event: Arc<AtomicBool>,
    last_scan: Instant,
    running: Option<RunningCheck>,
    /// `None` if the system refuses to watch, which leaves the rescans.
    _watcher: Option<RecommendedWatcher>,
}

/// A check on its own thread. Dropping this cancels it and discards its verdict.
struct RunningCheck {
    cancellation: Cancellation,
    verdict: Receiver<Result<Verdict>>,
}

impl Drop for RunningCheck {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}

impl<'scope, 'a> Checker<'scope, 'a> {
    /// Starts with a check of the work as it is.
    pub fn new(
        scope: &'scope Scope<'scope, 'a>,
        course: &'a Course,
        kit: &'a Kit,
        exercise: &'a Exercise,
    ) -> Result<Self> {
        let (src, has_event) = (course.work_directory(exercise).join("src"), Arc::default());
        let mut checker = Checker {
            scope,
            course,
            kit,
            grader: Arc::new(check::create_grader(course, kit, exercise)?),
            _watcher: create_watcher(&src, Arc::clone(&has_event)).ok(),
            state: read_state(&src),
            src,
            has_seen_a_save: false,
            has_event,
            last_scan: Instant::now(),
            running: None,
        };
        checker.restart_check();
        Ok(checker)
    }

    pub fn exercise(&self) -> &'a Exercise {
        self.grader.exercise
    }

    pub fn switch_to(&mut self, exercise: &'a Exercise) -> Result<()> {
        *self = Checker::new(self.scope, self.course, self.kit, exercise)?;
        Ok(())
    }

    pub fn has_seen_a_save(&self) -> bool {
        self.has_seen_a_save
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Returns the verdict on the latest save, once, when it is ready.
    pub fn poll(&mut self) -> Option<Result<Verdict>> {
        let verdict = self
            .running
            .as_ref()
            .and_then(|check| check.verdict.try_recv().ok());
        if self.has_event.swap(false, Relaxed)
            || verdict.is_some()
            || self.last_scan.elapsed() >= RESCAN_INTERVAL
        {
            let state = read_state(&self.src);
            self.last_scan = Instant::now();
            if state != self.state {
                (self.state, self.has_seen_a_save) = (state, true);
                self.restart_check();
                return None;
            }
        }
        verdict.inspect(|_| self.running = None)
    }

    fn restart_check(&mut self) {
        let (cancellation, (sender, verdict)) = (Cancellation::default(), mpsc::channel());
        let (course, grader, shared) =
            (self.course, Arc::clone(&self.grader), cancellation.clone());
        self.running = Some(RunningCheck {
            cancellation,
            verdict,
        });
        self.scope
            .spawn(move || drop(sender.send(check::mark_work(course, &grader, shared))));
    }
}

fn create_watcher(src: &Path, has_event: Arc<AtomicBool>) -> notify::Result<RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // Reading the files raises access events.
        if !event.is_ok_and(|event| event.kind.is_access()) {
            has_event.store(true, Relaxed);
        }
    })?;
    watcher.watch(src, RecursiveMode::Recursive)?;
    Ok(watcher)
}

fn read_state(src: &Path) -> WorkState {
    let work = WorkFiles::read(src).ok()?;
    let times = work
        .files()
        .keys()
        .map(|path| src.join(path).metadata().ok()?.modified().ok());
    let times = times.collect();
    Some((work, times))
}
