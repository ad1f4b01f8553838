//! `rocks migrate`: makes a teacher's own exercises self-contained, from the lessons they were written for.

use crate::backup::choose_backup_path;
use anyhow::{Result, ensure};
use cli::{print_line, ui};
use course::Course;
use course::files::read_released;
use course::migrate::migrate_exercises;
use std::path::Path;
use std::process::ExitCode;

pub fn run(course: &Course, lessons_root: &Path) -> Result<ExitCode> {
    ensure!(
        Course::is_course_directory(lessons_root),
        "{} is not a course folder",
        lessons_root.display()
    );
    if !migrate_and_report(&course.root, lessons_root, &read_released(&course.root)?)? {
        print_line!(
            "No exercise was migrated: none needs the lessons in {}.",
            ui::format_path(lessons_root)
        );
    }
    Ok(ExitCode::SUCCESS)
}

/// Returns whether any exercise was migrated.
pub fn migrate_and_report(root: &Path, lessons_root: &Path, released: &[String]) -> Result<bool> {
    let backup = choose_backup_path(&root.join("my-work/backups"), "exercises");
    let names = migrate_exercises(root, lessons_root, &backup, |path| {
        released.iter().any(|other| other == path)
    })?;
    if !names.is_empty() {
        print_line!(
            "These exercises now have their own copy of their lesson: {}",
            names.join(", ")
        );
        print_line!("They are kept as they were in {}", ui::format_path(&backup));
    }
    Ok(!names.is_empty())
}
