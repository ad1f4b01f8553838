//! Which exercises the learner has done, which hints they have seen, and where they are.

use anyhow::{Context, Result, ensure};
use course::work::WorkFiles;
use course::{Course, Exercise};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

const VERSION: u64 = 1;

pub type DoneSet<'a> = BTreeSet<&'a str>;

/// What `my-work/progress.json` holds. It only saves a re-check: no verdict relies on it.
#[derive(Default, Deserialize, Serialize)]
pub struct Progress {
    version: u64,
    /// The exercise that was last started or checked.
    pub current: Option<String>,
    /// By exercise, the hash of the source that passed.
    pub passed: BTreeMap<String, String>,
    /// By exercise, how many hints were shown.
    pub hints: BTreeMap<String, usize>,
}

impl Progress {
    /// The progress so far. A missing or damaged file is none.
    pub fn load(course: &Course) -> Progress {
        serde_json::from_value(read_json(course)).unwrap_or_default()
    }

    /// Changes the stored progress, one command at a time.
    pub fn update<T>(course: &Course, change: impl FnOnce(&mut Progress) -> T) -> Result<T> {
        let _lock = course::fs::acquire_lock(&course.my_work_directory(), "progress")?;
        let before = read_json(course);
        ensure!(
            before["version"].as_u64().unwrap_or(VERSION) <= VERSION,
            "a newer `rocks` wrote {}; use that one",
            locate_file(course).display()
        );
        let mut progress = Progress::deserialize(&before).unwrap_or_default();
        progress.version = VERSION;
        let result = change(&mut progress);
        let after = serde_json::to_value(&progress)?;
        if after != before {
            course::fs::write_atomically(&locate_file(course), format!("{after:#}\n"))?;
        }
        Ok(result)
    }

    /// Whether the work passed, and is unchanged since.
    pub fn is_done(&self, course: &Course, exercise: &Exercise) -> bool {
        let read_work = || WorkFiles::read(&course.work_directory(exercise).join("src"));
        let passed = self.passed.get(&exercise.name);
        passed.is_some_and(|stored_hash| {
            read_work().is_ok_and(|work| work.compute_hash() == *stored_hash)
        })
    }

    /// The names of the exercises that are done. This reads the files of each work that has passed.
    pub fn list_done<'a>(&self, course: &'a Course) -> DoneSet<'a> {
        let exercises: Vec<&Exercise> = course.exercises().collect();
        let done = exercises
            .into_par_iter()
            .filter(|exercise| self.is_done(course, exercise));
        done.map(|exercise| exercise.name.as_str()).collect()
    }

    /// The current exercise or, if that is done, the next one that is not.
    pub fn find_next<'a>(
        &self,
        course: &'a Course,
        is_done: impl Fn(&Exercise) -> bool,
    ) -> Option<&'a Exercise> {
        let current = self.find_current(course);
        let mut exercises = current.into_iter().chain(iterate_others(course, current));
        exercises.find(|exercise| !is_done(exercise))
    }

    /// The first exercise after this one that is not done.
    pub fn find_next_after<'a>(
        &self,
        course: &'a Course,
        start: &Exercise,
    ) -> Option<&'a Exercise> {
        iterate_others(course, Some(start)).find(|exercise| !self.is_done(course, exercise))
    }

    fn find_current<'a>(&self, course: &'a Course) -> Option<&'a Exercise> {
        course.find_exercise(self.current.as_ref()?).ok()
    }
}

/// The exercises after this one. After the last come any that were skipped.
fn iterate_others<'a>(
    course: &'a Course,
    start: Option<&Exercise>,
) -> impl Iterator<Item = &'a Exercise> {
    let is_other =
        move |exercise: &&Exercise| start.is_none_or(|start| start.name != exercise.name);
    let later = course.exercises().skip_while(is_other);
    later.chain(course.exercises()).filter(is_other)
}

/// The exercise with this name. With none: the one whose folder this is, or the current one.
pub fn select_exercise<'a>(course: &'a Course, name: Option<&str>) -> Result<&'a Exercise> {
    if let Some(name) = name {
        return course.find_exercise(name);
    }
    let progress = Progress::load(course);
    let enclosing = course.find_exercise_containing(&cli::ui::get_working_directory()?);
    let last_started = || {
        course
            .exercises()
            .filter(|exercise| course.work_directory(exercise).exists())
            .last()
    };
    let found = enclosing
        .or(progress.find_current(course))
        .or_else(last_started);
    found
        .or(course.exercises().next())
        .context("this course has no exercises")
}

fn read_json(course: &Course) -> serde_json::Value {
    serde_json::from_slice(&fs_err::read(locate_file(course)).unwrap_or_default())
        .unwrap_or_default()
}

fn locate_file(course: &Course) -> PathBuf {
    course.my_work_directory().join("progress.json")
}
