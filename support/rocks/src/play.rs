//! `rocks play`: starts a lesson's binary.

use crate::cargo;
use anyhow::Result;
use cli::print_line;
use cli::ui::{self};
use course::Course;
use std::ffi::OsString;
use std::process::ExitCode;

pub fn run(course: &Course, lesson: &str, flags: &[OsString]) -> Result<ExitCode> {
    if ["-h", "--help"].contains(&lesson) {
        print_line!(
            "Play a lesson's game, by its number or name: {}",
            ui::format_command("play LESSON [FLAGS]")
        );
        print_line!(
            "Each lesson lists its own flags:             {}",
            ui::format_command("play 5 --help")
        );
        return Ok(ExitCode::SUCCESS);
    }
    let package = course.find_lesson(lesson)?.package_name();
    cargo::wait_for_status(cargo::create_run_command(course, &package).args(flags))
        .map(ExitCode::from)
}
