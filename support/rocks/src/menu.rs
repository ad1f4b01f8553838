//! The bare command: shows the lessons, and lets the learner choose one to read, play or practise.

use crate::progress::Progress;
use crate::{book, list, play, watch};
use anyhow::{Context, Result};
use cli::arguments::BookFlags;
use cli::print_line;
use cli::ui::{self, BOLD};
use course::{Course, Lesson};
use std::process::ExitCode;

pub fn run(course: &Course) -> Result<ExitCode> {
    print_line!("{BOLD}Rocks & Robots{BOLD:#}: learn Rust by growing a grid game\n");
    let progress = Progress::load(course);
    let done = progress.list_done(course);
    list::print_table(course, &done);
    let next = progress.find_next(course, |exercise| done.contains(exercise.name.as_str()));
    let next = next.or(course.exercises().last());
    let next = next.context("this course has no exercises")?;
    let suggested = course.find_lesson_of(next)?;
    if !ui::is_interactive() {
        print_line!("\nRead:      {}", ui::format_command("book"));
        print_line!(
            "Play:      {}",
            ui::format_command(format!("play {}", suggested.number))
        );
        print_line!(
            "Practise:  {}",
            ui::format_command(format!("watch {}", next.name))
        );
        print_line!("And more:  {}", ui::format_command("--help"));
        return Ok(ExitCode::SUCCESS);
    }
    let question = format!(
        "\nWhich lesson? (Enter for {}, q to quit)",
        suggested.number
    );
    loop {
        let lesson = match ui::prompt_line(&question)?.as_deref() {
            None | Some("q" | "quit") => return Ok(ExitCode::SUCCESS),
            Some("") => Ok(suggested),
            Some(typed) => course.find_lesson(typed),
        };
        match lesson.and_then(|lesson| run_lesson_menu(course, lesson)) {
            Ok(Some(status)) => return Ok(status),
            Ok(None) => {}
            Err(error) => ui::print_error(&error),
        }
    }
}

/// Offers what there is to do in a lesson. Returns an exit status, or `None` to choose another.
fn run_lesson_menu(course: &Course, lesson: &Lesson) -> Result<Option<ExitCode>> {
    loop {
        print_choices(course, lesson);
        let Some(answer) = ui::prompt_line("What now?")? else {
            return Ok(Some(ExitCode::SUCCESS));
        };
        let numbered = (1..)
            .zip(&lesson.exercises)
            .find(|(number, _)| answer.parse() == Ok(*number));
        match (answer.as_str(), numbered) {
            (_, Some((_, exercise))) => return watch::run(course, exercise).map(Some),
            ("r" | "read", _) => {
                let page = format!("{}.html", lesson.name);
                return book::book(course, &BookFlags::default(), &page).map(Some);
            }
            ("p" | "play", _) => drop(play::run(course, &lesson.name, &[])?),
            ("b" | "back", _) => return Ok(None),
            ("q" | "quit", _) => return Ok(Some(ExitCode::SUCCESS)),
            _ => print_line!("Type one of the letters or numbers on the left, then Enter."),
        }
    }
}

fn print_choices(course: &Course, lesson: &Lesson) {
    let progress = Progress::load(course);
    let print_choice = |key: &str, action: &str| print_line!("  {BOLD}{key}{BOLD:#}  {action}");
    print_line!("\n{BOLD}Lesson {}: {}{BOLD:#}", lesson.number, lesson.title);
    print_choice("r", "read the chapter");
    print_choice("p", "play the game");
    for (number, exercise) in (1..).zip(&lesson.exercises) {
        let (kind, title) = (exercise.kind, &exercise.title);
        let verb = if course.work_directory(exercise).exists() {
            "go on with"
        } else {
            "start"
        };
        let tick = list::render_tick(course, exercise, progress.is_done(course, exercise));
        print_choice(
            &number.to_string(),
            &format!("{verb} the {kind}: {title} {tick}"),
        );
    }
    print_choice("b", "back to the lessons");
    print_choice("q", "quit");
}
