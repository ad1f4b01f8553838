//! What the two executables of the `rocks` command share. `rocks` has the learner's commands, and
//! builds `rocks-classroom` when one of the commands for a class is first used.

pub mod arguments;
pub mod classroom;
pub mod ui;

use anyhow::{Context, Result};
use arguments::{Arguments, Command};
use clap::{CommandFactory, FromArgMatches};
use course::Course;
use std::process::ExitCode;

/// Parses the command line and calls `run`. An error is printed, and gives exit status 2.
pub fn run_main(run: impl FnOnce(Option<Command>) -> Result<ExitCode>) -> ExitCode {
    let matches = Arguments::command()
        .bin_name(ui::get_command_name())
        .get_matches();
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    run(arguments.command).unwrap_or_else(|error| {
        ui::print_error(&error);
        ExitCode::from(2)
    })
}

/// Opens the course that contains the working directory, and prints its warnings.
pub fn open_course() -> Result<Course> {
    let course = Course::find(
        &ui::get_working_directory().context("the working directory no longer exists")?,
    )?;
    course.warnings.iter().for_each(ui::print_warning);
    Ok(course)
}
