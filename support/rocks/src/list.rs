//! `rocks list`: the lessons, their exercises and the learner's progress.

use crate::progress::{DoneSet, Progress};
use anyhow::Result;
use cli::print_line;
use cli::ui::{BOLD, DIM, SUCCESS};
use course::{Course, Exercise, Lesson};
use serde_json::{Value, json};
use std::process::ExitCode;

pub fn run(course: &Course, as_json: bool) -> Result<ExitCode> {
    let done = Progress::load(course).list_done(course);
    if as_json {
        print_line!("{:#}", create_json(course, &done));
    } else {
        print_table(course, &done);
    }
    Ok(ExitCode::SUCCESS)
}

/// A line for each lesson: its number and title, then its exercises.
pub fn print_table(course: &Course, done: &DoneSet) {
    const HEADINGS: [&str; 3] = ["Practice", "Challenge", "Drill"];
    let measure_column = |index: usize| {
        let exercises = course
            .lessons
            .iter()
            .filter_map(|lesson| lesson.exercises.get(index));
        exercises
            .map(|exercise| exercise.name.len())
            .max()
            .unwrap_or(0)
    };
    let title_widths = course
        .lessons
        .iter()
        .map(|lesson| lesson.title.chars().count());
    let title_width = title_widths.max().unwrap_or(0);
    let mut line = format!("    {:title_width$}", "Lesson");
    for (index, heading) in HEADINGS.iter().enumerate() {
        line += &format!("   {heading:0$}", measure_column(index));
    }
    print_line!("{DIM}{}{DIM:#}", line.trim_end());
    for lesson in &course.lessons {
        let mut line = format!(
            "{BOLD}{:2}{BOLD:#}  {:title_width$}",
            lesson.number, lesson.title
        );
        for (index, exercise) in lesson.exercises.iter().enumerate() {
            let tick = render_tick(course, exercise, done.contains(exercise.name.as_str()));
            line += &format!(" {tick} {:1$}", exercise.name, measure_column(index));
        }
        print_line!("{}", line.trim_end());
    }
    let (done_count, total_count) = (done.len(), course.exercises().count());
    print_line!("\n{done_count} of {total_count} exercises done {DIM}(✓ done, ▸ started){DIM:#}");
}

pub fn render_tick(course: &Course, exercise: &Exercise, is_done: bool) -> String {
    if is_done {
        format!("{SUCCESS}✓{SUCCESS:#}")
    } else if course.work_directory(exercise).exists() {
        format!("{BOLD}▸{BOLD:#}")
    } else {
        format!("{DIM}·{DIM:#}")
    }
}

fn create_json(course: &Course, done: &DoneSet) -> Value {
    let describe_exercise = |Exercise { name, kind, .. }: &Exercise| json!({ "name": name, "kind": kind, "done": done.contains(name.as_str()) });
    let describe_lesson = |lesson: &Lesson| {
        let exercises: Vec<Value> = lesson.exercises.iter().map(describe_exercise).collect();
        json!({ "number": lesson.number, "name": lesson.name, "exercises": exercises })
    };
    json!({ "lessons": Vec::from_iter(course.lessons.iter().map(describe_lesson)) })
}
