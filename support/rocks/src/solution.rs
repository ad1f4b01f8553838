//! `rocks solution`: shows how the solution differs from the learner's work, or writes it out.

use crate::progress::Progress;
use crate::start;
use anyhow::{Context, Result};
use cli::print_line;
use cli::ui::{self, BOLD, DIM, ERROR, SUCCESS};
use course::{Course, Exercise, Sources, Stage};
use diffy::Line;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

pub fn write_crate(course: &Course, exercise: &Exercise, directory: &Path) -> Result<ExitCode> {
    start::assemble_crate(course, exercise, Stage::Solution, &course.root)?.create(directory)?;
    print_line!(
        "The solution of `{}` is in {}",
        exercise.name,
        ui::format_path(directory)
    );
    Ok(ExitCode::SUCCESS)
}

pub fn show_diff(course: &Course, exercise: &Exercise, without_asking: bool) -> Result<ExitCode> {
    let solution = course.assemble_sources(exercise, Stage::Solution)?;
    if !without_asking && !Progress::load(course).is_done(course, exercise) {
        let question = format!(
            "You have not solved `{}` yet. Show its solution? [y/N]",
            exercise.name
        );
        let answer =
            ui::prompt_line(question)?.context("no answer came; --yes shows it without asking")?;
        if !["y", "yes"].contains(&answer.as_str()) {
            print_line!(
                "Not shown. For a smaller step: {}",
                ui::format_command(format!("hint {}", exercise.name))
            );
            return Ok(ExitCode::SUCCESS);
        }
    }
    let src = course.work_directory(exercise).join("src");
    let (own, own_label) = match src.is_dir() {
        true => (Sources::read(&src)?, "your work"),
        false => (
            course.assemble_sources(exercise, Stage::Starter)?,
            "the starter",
        ),
    };
    if own == solution {
        print_line!("Your work is the same as the solution.");
        return Ok(ExitCode::SUCCESS);
    }
    print_line!(
        "{ERROR}- only in {own_label}{ERROR:#}   {SUCCESS}+ only in the solution{SUCCESS:#}"
    );
    for file in own
        .0
        .keys()
        .chain(solution.0.keys())
        .collect::<BTreeSet<_>>()
    {
        let [old, new] =
            [&own, &solution].map(|sources| sources.get_file(file).unwrap_or_default());
        if old != new {
            print_line!("\n{BOLD}src/{file}{BOLD:#}");
            print_diff(old, new);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print_diff(old: &str, new: &str) {
    for hunk in diffy::create_patch(old, new).hunks() {
        print_line!(
            "{DIM}@@ -{} +{} @@{DIM:#}",
            hunk.old_range(),
            hunk.new_range()
        );
        for line in hunk.lines() {
            let (style, sign, text) = match line {
                Line::Delete(text) => (ERROR, '-', text),
                Line::Insert(text) => (SUCCESS, '+', text),
                Line::Context(text) => (anstyle::Style::new(), ' ', text),
            };
            print_line!("{style}{sign}{}{style:#}", text.trim_end());
        }
    }
}
