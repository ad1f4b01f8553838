//! The commands for a class: `submit`, `handout`, `grade`, `autograder` and `new-exercise`.

mod grade;

use anyhow::{Context, Result, bail, ensure};
use classroom::{Assignment, Handout, autograder, scaffold, submit};
use cli::classroom::{AssignmentArguments, Command, Service};
use cli::print_line;
use cli::ui::{BOLD, DIM, ERROR, format_command, format_path};
use course::Course;
use course::fs::{create_directory, write_atomically, write_files};
use std::path::Path;
use std::process::ExitCode;

/// The number of hexadecimal digits of a source's hash that `submit` prints.
const SHORT_HASH_LENGTH: usize = 12;

fn main() -> ExitCode {
    cli::run_main(|command| {
        let Some(cli::arguments::Command::Classroom(command)) = command else {
            bail!("this executable has only the commands for a class; `rocks` has the others");
        };
        run_command(&cli::open_course()?, command).map(|()| ExitCode::SUCCESS)
    })
}

fn run_command(course: &Course, command: Command) -> Result<()> {
    let read_assignment = |arguments: &AssignmentArguments| match &arguments.assignment {
        Some(file) => Assignment::read(course, file),
        None => Assignment::from_names(course, &arguments.exercise),
    };
    match command {
        Command::Grade(arguments) => {
            grade::grade_class(course, read_assignment(&arguments.assignment)?, arguments)
        }
        Command::Submit { out } => {
            write_submission(course, &out.unwrap_or(course.root.join("submission.zip")))
        }
        Command::Handout {
            directory,
            assignment,
        } => {
            let assignment = assignment.map(|file| Assignment::read(course, &file));
            write_handout(course, assignment.transpose()?.as_ref(), &directory)
        }
        Command::Autograder {
            service,
            assignment,
            out,
        } => write_autograder(course, service, &read_assignment(&assignment)?, &out),
        Command::NewExercise { name, lesson, like } => write_exercise(course, &name, lesson, like),
    }
}

fn write_submission(course: &Course, file: &Path) -> Result<()> {
    let file_name = format_path(file);
    ensure!(
        !file.exists() || submit::is_submission(file),
        "{file_name} exists, and is not a submission; name another file with --out"
    );
    let packed = submit::pack_work(course)?;
    write_atomically(file, &packed.zip)?;
    let failed_names = packed.list_failed_builds(course).with_context(|| {
        format!("{file_name} is complete and can be handed in, but its builds could not be checked")
    })?;
    for (exercise, work) in &packed.exercises {
        let (name, hash) = (&exercise.name, &work.compute_hash()[..SHORT_HASH_LENGTH]);
        let remark = match failed_names.contains(name) {
            true => format!(
                "  {ERROR}does not build, and would earn 0{ERROR:#}; run {}",
                format_command(format!("check {name}"))
            ),
            false => String::new(),
        };
        print_line!("  {name:24} {DIM}{hash}{DIM:#}{remark}");
    }
    for name in &packed.missing_names {
        print_line!(
            "  {name:24} {ERROR}is in the assignment, and you have not started it{ERROR:#}"
        );
    }
    let kilobytes = packed.zip.len().div_ceil(1000);
    print_line!(
        "\nHand in {BOLD}{file_name}{BOLD:#} ({kilobytes} kB). Nothing has been sent anywhere."
    );
    Ok(())
}

fn write_handout(course: &Course, assignment: Option<&Assignment>, directory: &Path) -> Result<()> {
    let handout = Handout::new(course, assignment)?;
    let omitted_paths = handout.list_omitted_paths("")?;
    create_directory(directory, |it| write_files(it, &handout.generate_files()?))?;
    for path in omitted_paths {
        print_line!("Left out {path}");
    }
    print_line!(
        "Left out the exercises' solution/, second/ and wrong/, the sample class, and hidden files.\n\n\
         The students' course directory is {BOLD}{}{BOLD:#}\n\
         It holds your copies of the course's released files. Pack it before you build in it.",
        format_path(directory)
    );
    for name in &handout.own_exercises {
        print_line!("It also holds the task, the cases and the starter of your exercise `{name}`.");
    }
    Ok(())
}

fn write_autograder(
    course: &Course,
    service: Service,
    assignment: &Assignment,
    path: &Path,
) -> Result<()> {
    let (name, max) = (format_path(path), assignment.sum_points());
    match service {
        Service::Gradescope => {
            ensure!(!path.exists(), "{name} exists; name a new file");
            write_atomically(path, autograder::create_gradescope_zip(course, assignment)?)?;
            print_line!("Upload {BOLD}{name}{BOLD:#} to a Gradescope assignment of {max} points.");
            print_line!("Keep it from students: it holds the secret cases.");
        }
        Service::Classroom50 => {
            let (files, factor) = autograder::create_classroom50_files(course, assignment)?;
            create_directory(path, |it| write_files(it, &files))?;
            print_line!(
                "Commit what {BOLD}{name}{BOLD:#} holds as CLASSROOM/autograders/ASSIGNMENT/."
            );
            if factor != 1 {
                print_line!("Scores there are whole numbers, so each point counts as {factor}.");
            }
        }
    }
    Ok(())
}

fn write_exercise(
    course: &Course,
    name: &str,
    lesson: Option<String>,
    original: Option<String>,
) -> Result<()> {
    let scaffold = match (lesson, original) {
        (Some(lesson), _) => scaffold::create_blank(course, name, course.find_lesson(&lesson)?)?,
        (_, Some(original)) => {
            scaffold::copy_challenge(course, name, course.find_exercise(&original)?)?
        }
        _ => bail!("name a --lesson to build on, or a challenge that it is --like"),
    };
    create_directory(&scaffold.directory, |it| write_files(it, &scaffold.files))?;
    let updated_course = Course::open(&course.root)?;
    course::migrate::make_self_contained(updated_course.find_exercise(name)?, &course.root)?;
    print_line!(
        "Your exercise is in {BOLD}{}{BOLD:#}

  task.md         what to build
  exercise.toml   the rules, and the scenarios of each
  scenarios/      maps and keys
  base/           a copy of the lesson, so that no update changes your exercise
  starter/        what students get on top of base/
  solution/       the items that solve it
  second/         another solution, which shows that the task is fair
  wrong/          plausible mistakes, each of which must lose marks

When you have written these, run {}",
        format_path(&scaffold.directory),
        format_command(format!("verify {name}"))
    );
    Ok(())
}
