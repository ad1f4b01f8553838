//! The pages of `watch`, and the words on each.

use crate::list;
use crate::progress::Progress;
use cli::ui::{BOLD, DIM, SUCCESS};
use course::{Course, Exercise};

const BAR_WIDTH: usize = 20;

pub enum Page {
    /// The latest verdict, and below it the task.
    Verdict,
    /// The task, the hints, or why something did not work.
    Text(String),
    /// The failing scenario, a step at a time.
    Steps { steps: Vec<String>, index: usize },
    /// Every exercise, with a cursor on one.
    List { lines: Vec<String>, index: usize },
}

impl Page {
    pub fn create_list(course: &Course, current: &Exercise) -> Page {
        let done = Progress::load(course).list_done(course);
        let render_line = |exercise: &Exercise| {
            let tick = list::render_tick(course, exercise, done.contains(exercise.name.as_str()));
            format!(
                "{tick} {:22} {DIM}{:10} {}{DIM:#}",
                exercise.name, exercise.kind, exercise.lesson
            )
        };
        Page::List {
            lines: course.exercises().map(render_line).collect(),
            index: course
                .exercises()
                .position(|exercise| exercise.name == current.name)
                .unwrap_or(0),
        }
    }

    /// The page's text, and the line of it that the cursor is on.
    pub fn render_body(&self, verdict: &str) -> (String, Option<usize>) {
        match self {
            Page::Verdict => (verdict.to_string(), None),
            Page::Text(text) => (text.clone(), None),
            Page::Steps { steps, index } => (steps[*index].clone(), None),
            Page::List { lines, index } => {
                let cursor = |number| if number == *index { ">" } else { " " };
                let lines = (0..)
                    .zip(lines)
                    .map(|(number, line)| format!("{} {line}\n", cursor(number)));
                (lines.collect(), Some(*index))
            }
        }
    }

    /// The keys that do something on this page.
    pub fn render_keys(&self) -> String {
        let keys: &[(&str, &str)] = match self {
            Page::Verdict => &[
                ("h", "hint"),
                ("p", "play"),
                ("s", "step through"),
                ("t", "task"),
                ("l", "list"),
                ("n", "next"),
            ],
            Page::Text(_) => &[("h", "hint"), ("esc", "back")],
            Page::Steps { .. } => &[("← →", "step"), ("esc", "back")],
            Page::List { .. } => &[("↑ ↓", "choose"), ("enter", "go there"), ("esc", "back")],
        };
        let keys = keys.iter().chain(&[("q", "quit")]);
        keys.map(|(key, action)| format!("{BOLD}{key}{BOLD:#} {action}   "))
            .collect()
    }
}

/// The exercise, and how far the learner has come in the course.
pub fn render_heading(course: &Course, exercise: &Exercise, done_count: usize) -> String {
    let total_count = course.exercises().count();
    let filled = (done_count * BAR_WIDTH).div_ceil(total_count);
    let (full, empty) = ("█".repeat(filled), "░".repeat(BAR_WIDTH - filled));
    format!(
        "{BOLD}my-work/{}{BOLD:#}   {SUCCESS}{full}{SUCCESS:#}{DIM}{empty}{DIM:#} {done_count} of {total_count} done",
        exercise.name
    )
}
