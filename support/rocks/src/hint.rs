//! `rocks hint`: one more hint each time.

use crate::progress::Progress;
use anyhow::Result;
use cli::print_line;
use cli::ui::{self, BOLD};
use course::{Course, Exercise};
use std::process::ExitCode;

pub fn run(course: &Course, exercise: &Exercise) -> Result<ExitCode> {
    print_line!("{}", reveal_next(course, exercise)?);
    Ok(ExitCode::SUCCESS)
}

/// The hints that were shown before, and the next one.
pub fn reveal_next(course: &Course, exercise: &Exercise) -> Result<String> {
    let (name, hint_count) = (&exercise.name, exercise.hints.len());
    let shown_count = Progress::update(course, |progress| {
        let shown_count = progress.hints.entry(name.clone()).or_default();
        *shown_count = shown_count.saturating_add(1).min(hint_count);
        *shown_count
    })?;
    let mut parts: Vec<String> = (1..=shown_count)
        .zip(&exercise.hints)
        .map(|(number, hint)| {
            format!(
                "{BOLD}Hint {number} of {hint_count} for {name}{BOLD:#}\n{}",
                ui::wrap_text(hint, "  ")
            )
        })
        .collect();
    if shown_count == hint_count {
        parts.push(format!(
            "That is the last. After it comes {}",
            ui::format_command(format!("solution {name}"))
        ));
    }
    Ok(parts.join("\n\n"))
}
