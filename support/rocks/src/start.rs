//! `rocks start`: writes an exercise's starter to `my-work/`, and shows its task.

use crate::progress::Progress;
use crate::report;
use anyhow::{Context, Result};
use cli::print_line;
use cli::ui::{self, BOLD};
use course::cases::PUBLIC_SEED;
use course::fs::{acquire_lock, is_vacant, write_atomically};
use course::standalone::Crate;
use course::{Course, Exercise, Stage};
use grader::{Kit, load_cases};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// `my-work/.cargo/config.toml` as version 0.1.0 wrote it.
const FIRST_CARGO_CONFIG: &str = "\
# All of your crates share the course's build folder, so that each library is built once.
[build]
target-dir = \"../target\"
";
/// Its migration: the manifests of that version's crates do not optimise the engine's core.
const CORE_PROFILE: &str = "
# Keeps the window fast in crates whose manifest does not have this setting.
[profile.dev.package.rocks-engine-core]
opt-level = 1
";

pub fn run(course: &Course, name: Option<&str>) -> Result<ExitCode> {
    let exercise = match name {
        Some(name) => course.find_exercise(name)?,
        None => {
            let progress = Progress::load(course);
            let next = progress.find_next(course, |exercise| progress.is_done(course, exercise));
            next.context("every exercise is done; name one to see its task again")?
        }
    };
    if is_vacant(&course.work_directory(exercise)) && ui::is_interactive() {
        print_line!(
            "Preparing `{}`. The first time, that takes a few seconds.\n",
            exercise.name
        );
    }
    let status = match begin_exercise(course, exercise)? {
        true => "Your crate is",
        false => "You have started this already, and your work is untouched in",
    };
    print_line!("{}", report::render_task(exercise)?);
    print_line!(
        "{status} {BOLD}{}{BOLD:#}",
        ui::format_path(&course.work_directory(exercise))
    );
    print_line!("In that folder:");
    print_line!("  {}  plays your game", ui::highlight_command("cargo run "));
    print_line!(
        "  {}  compares it with the snapshots",
        ui::highlight_command("cargo test")
    );
    print_line!("In the course's folder:");
    print_line!("  {}  marks it", ui::format_command("check"));
    print_line!(
        "  {}  marks it each time you save",
        ui::format_command("watch")
    );
    Ok(ExitCode::SUCCESS)
}

/// Makes `exercise` the current one, and writes its starter unless there is work.
/// Returns whether it wrote the starter.
pub fn begin_exercise(course: &Course, exercise: &Exercise) -> Result<bool> {
    let _lock = acquire_lock(&course.my_work_directory(), "work")?;
    write_cargo_config(course)?;
    let directory = course.work_directory(exercise);
    let is_new = is_vacant(&directory);
    if is_new {
        assemble_starter(course, exercise)?.create(&directory)?;
    }
    Progress::update(course, |progress| {
        progress.current = Some(exercise.name.clone())
    })?;
    Ok(is_new)
}

pub fn assemble_starter(course: &Course, exercise: &Exercise) -> Result<Crate> {
    let course_path = find_course_path(course, &course.work_directory(exercise), "../..");
    assemble_crate(course, exercise, Stage::Starter, &course_path)
}

/// A stage as a crate, with snapshots of what the solution prints.
pub fn assemble_crate(
    course: &Course,
    exercise: &Exercise,
    stage: Stage,
    course_path: &Path,
) -> Result<Crate> {
    let case_set = load_cases(course, &Kit::prepare(course)?, exercise, PUBLIC_SEED)?;
    Crate::from_exercise(course, exercise, stage, &case_set.cases, course_path)
}

/// Creates or migrates the cargo configuration that all crates in `my-work/` share.
pub fn write_cargo_config(course: &Course) -> Result<()> {
    let file = course.my_work_directory().join(".cargo/config.toml");
    if !file.exists() {
        let target = find_course_path(course, &course.my_work_directory(), "..").join("target");
        let comment =
            "# Your crates share the course's target directory, so each library is built once.";
        let target = serde_json::to_string(&target)?;
        write_atomically(
            &file,
            format!("{comment}\n[build]\ntarget-dir = {target}\n"),
        )?;
    } else if fs_err::read(&file).is_ok_and(|config| config == FIRST_CARGO_CONFIG.as_bytes()) {
        write_atomically(&file, [FIRST_CARGO_CONFIG, CORE_PROFILE].concat())?;
    }
    Ok(())
}

/// `relative`, which leads from `directory` to the course's root, unless a symlink is in between.
fn find_course_path(course: &Course, directory: &Path, relative: &str) -> PathBuf {
    match directory.is_symlink() || course.my_work_directory().is_symlink() {
        true => course.root.clone(),
        false => relative.into(),
    }
}
