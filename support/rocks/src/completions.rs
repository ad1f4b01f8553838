//! `rocks completions`: the script with which a shell completes commands and names.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use cli::arguments::Arguments;
use cli::print_line;
use course::Course;
use std::process::ExitCode;

/// Inside a course folder, the script also knows that course's lessons and exercises.
pub fn run(course: Option<Course>, shell: Shell) -> Result<ExitCode> {
    let mut command = Arguments::command();
    if let Some(course) = course {
        let lessons: Vec<String> = course
            .lessons
            .iter()
            .map(|lesson| lesson.name.clone())
            .collect();
        let exercises: Vec<String> = course
            .exercises()
            .map(|exercise| exercise.name.clone())
            .collect();
        command = command.mut_subcommands(|subcommand| {
            subcommand.mut_args(|argument| match argument.get_id().as_str() {
                "lesson" => argument.value_parser(lessons.clone()),
                "exercise" | "exercises" => argument.value_parser(exercises.clone()),
                _ => argument,
            })
        });
    }
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "rocks", &mut script);
    print_line!("{}", String::from_utf8(script)?);
    Ok(ExitCode::SUCCESS)
}
