//! `rocks export`: a lesson as the start of the reader's own game.

use anyhow::Result;
use cli::print_line;
use cli::ui::{self, BOLD};
use course::Course;
use course::standalone::Crate;
use std::path::Path;
use std::process::ExitCode;

pub fn run(course: &Course, lesson: &str, directory: &Path) -> Result<ExitCode> {
    let lesson = course.find_lesson(lesson)?;
    Crate::from_lesson(course, lesson)?.create(directory)?;
    print_line!(
        "Lesson {} is now a project of your own, in {BOLD}{}{BOLD:#}",
        lesson.name,
        ui::format_path(directory)
    );
    print_line!(
        "It needs no course. In that folder, {} plays it.",
        ui::highlight_command("cargo run")
    );
    Ok(ExitCode::SUCCESS)
}
