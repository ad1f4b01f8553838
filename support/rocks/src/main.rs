//! The `rocks` command: dispatches each subcommand to its module.

mod backup;
mod book;
mod cargo;
mod check;
mod completions;
mod export;
mod hint;
mod init;
mod list;
mod menu;
mod migrate;
mod play;
mod progress;
mod report;
mod reset;
mod serve;
mod solution;
mod start;
mod verify;
mod watch;

use anyhow::Result;
use cli::arguments::{Command, ExerciseArgument};
use cli::open_course;
use course::{Course, Exercise};
use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run_main(|command| match command {
        Some(command) => run_command(command),
        None => menu::run(&open_course()?),
    })
}

fn run_command(command: Command) -> Result<ExitCode> {
    match command {
        Command::List { json } => list::run(&open_course()?, json),
        Command::Play { lesson, flags } => play::run(&open_course()?, &lesson, &flags),
        Command::Book(flags) => book::book(&open_course()?, &flags, ""),
        Command::Start { exercise } => start::run(&open_course()?, exercise.as_deref()),
        Command::Check(argument) => run_on_exercise(argument, check::run),
        Command::Watch(argument) => run_on_exercise(argument, watch::run),
        Command::Hint(argument) => run_on_exercise(argument, hint::run),
        Command::Solution { exercise, out, yes } => {
            run_on_exercise(exercise, |course, exercise| match out {
                Some(directory) => solution::write_crate(course, exercise, &directory),
                None => solution::show_diff(course, exercise, yes),
            })
        }
        Command::Reset(argument) => run_on_exercise(argument, reset::run),
        Command::Export { lesson, dir } => export::run(&open_course()?, &lesson, &dir),
        Command::Init { dir } => init::run(&dir),
        Command::Migrate { from } => migrate::run(&open_course()?, &from),
        Command::Completions { shell } => completions::run(open_course().ok(), shell),
        Command::Classroom(_) => cargo::delegate_to_classroom(&open_course()?),
        Command::Verify { exercises } => verify::run(&open_course()?, &exercises),
    }
}

fn run_on_exercise(
    argument: ExerciseArgument,
    run: impl FnOnce(&Course, &Exercise) -> Result<ExitCode>,
) -> Result<ExitCode> {
    let course = open_course()?;
    run(
        &course,
        progress::select_exercise(&course, argument.exercise.as_deref())?,
    )
}
