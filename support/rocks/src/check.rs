//! `rocks check`: marks the learner's work, and records the result.

use crate::progress::Progress;
use crate::{report, start};
use anyhow::{Result, ensure};
use cli::print_line;
use cli::ui::{self, BOLD};
use course::cases::PUBLIC_SEED;
use course::work::WorkFiles;
use course::{Course, Exercise};
use grader::{Cancellation, Grader, Kit, Lints, TimeoutPolicy, Verdict, Work, load_cases};
use std::process::ExitCode;

pub fn run(course: &Course, exercise: &Exercise) -> Result<ExitCode> {
    ensure!(
        course.work_directory(exercise).exists(),
        "you have not started `{}` yet; begin with {}",
        exercise.name,
        ui::format_command(format!("start {}", exercise.name))
    );
    start::write_cargo_config(course)?;
    let kit = Kit::prepare(course)?;
    let verdict = mark_work(
        course,
        &create_grader(course, &kit, exercise)?,
        Cancellation::default(),
    )?;

    print_line!("{BOLD}{}{BOLD:#}: {}\n", exercise.name, exercise.title);
    print_line!("{}", report::render_verdict(course, exercise, &verdict)?);
    if let Some((_, failure)) = report::find_first_failure(exercise, &verdict) {
        print_line!("{}", report::prepare_replay(course, exercise, failure)?);
        print_line!("  Stuck?  {}\n", ui::format_command("hint"));
    }
    print_line!("{}", report::render_summary(&verdict));
    if verdict.passed() {
        match Progress::load(course).find_next_after(course, exercise) {
            Some(next) => print_line!(
                "Next that is not done: {}",
                ui::format_command(format!("start {}", next.name))
            ),
            None => print_line!("Every exercise of the course is done."),
        }
    }
    let warnings = report::render_warnings(course, exercise, &verdict);
    if !warnings.is_empty() {
        print_line!("{}", warnings.trim_end());
    }
    Ok(if verdict.passed() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// A grader with the public cases.
pub fn create_grader<'a>(
    course: &'a Course,
    kit: &'a Kit,
    exercise: &'a Exercise,
) -> Result<Grader<'a>> {
    Ok(Grader::new(
        course,
        kit,
        exercise,
        load_cases(course, kit, exercise, PUBLIC_SEED)?,
    ))
}

/// Marks the work in `my-work/`, and updates the progress file.
pub fn mark_work(course: &Course, grader: &Grader, cancellation: Cancellation) -> Result<Verdict> {
    let (directory, name) = (
        course.work_directory(grader.exercise),
        &grader.exercise.name,
    );
    let src = directory.join("src");
    ensure!(
        src.is_dir(),
        "{} is missing; {} brings back the starter",
        ui::format_path(&src),
        ui::format_command(format!("reset {name}"))
    );
    let build_directory = course.root.join("target/check").join(name);
    let _lock = course::fs::acquire_lock(&build_directory, "check")?;
    let files = WorkFiles::read(&src)?;
    let hash = files.compute_hash();

    // Messages name the files from the working directory, so that an editor can follow them.
    let base = ui::get_working_directory()
        .ok()
        .filter(|base| directory.starts_with(base));
    let work = Work {
        source_path: src
            .strip_prefix(base.as_ref().unwrap_or(&course.root))?
            .to_path_buf(),
        incremental: true,
        lints: Lints::Warn,
        colour: ui::is_colour_enabled(),
        cancellation,
        ..Work::new(files, &build_directory)
    };
    let verdict = grader.mark(work, TimeoutPolicy::SkipRemainingRules)?;
    Progress::update(course, |progress| {
        progress.current = Some(name.clone());
        if verdict.passed() {
            progress.passed.insert(name.clone(), hash);
        } else if progress.passed.get(name) == Some(&hash) {
            progress.passed.remove(name);
        }
    })?;
    Ok(verdict)
}
