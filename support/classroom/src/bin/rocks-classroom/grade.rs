//! `rocks grade`: marks a class, shows the progress, and prints the notes that need review.

use anyhow::{Result, anyhow, ensure};
use classroom::{Assignment, Gradebook, GradebookOptions, GradingJob, NoteKind, Scale, Summary};
use cli::classroom::GradeArguments;
use cli::print_line;
use cli::ui::{BOLD, ERROR, format_path};
use course::Course;
use grader::Kit;
use grader::runner::HostRunner;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const PROGRESS_TEMPLATE: &str = "{bar:40} {pos} of {len} students, {eta} to go";
/// The number of progress lines that replace the bar if stderr is not a terminal.
const PROGRESS_LINE_COUNT: u64 = 10;

const INSTALL_LINUX: &str = if cfg!(windows) {
    "    wsl --install -d Ubuntu-24.04      (in PowerShell, as administrator; then restart)\n    \
     wsl -d Ubuntu-24.04"
} else if cfg!(target_os = "macos") {
    "    brew install --cask multipass\n    \
     multipass launch 24.04 --name marking --cpus 2 --memory 4G --disk 20G\n    \
     multipass mount . marking:/mnt/course\n    \
     multipass shell marking"
} else {
    "    wsl --update                       (under WSL; in PowerShell, then: wsl --shutdown)\n\n\
     or, for a small virtual machine:\n\n    \
     sudo snap install multipass\n    \
     multipass launch 24.04 --name marking --cpus 2 --memory 4G --disk 20G\n    \
     multipass mount . marking:/mnt/course\n    \
     multipass shell marking"
};
const INSTALL_RUST: &str = "    sudo apt update && sudo apt install -y build-essential curl\n    \
     curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y\n    \
     . ~/.cargo/env";

pub fn grade_class(
    course: &Course,
    assignment: Assignment,
    arguments: GradeArguments,
) -> Result<()> {
    let runner = match arguments.unconfined {
        true => Arc::new(HostRunner),
        false => confinement::create_kernel_runner().map_err(explain_missing_confinement)?,
    };
    let (title, max) = (assignment.title.clone(), assignment.sum_points());
    let options = GradebookOptions {
        column: arguments.column.unwrap_or_default(),
        id_column: arguments.id_column,
        overwrite: arguments.overwrite,
        scale: (arguments.scale.then_some(Scale::ToColumnMaximum))
            .or(arguments.no_scale.then_some(Scale::Unscaled)),
    };
    let read_gradebook = |file: PathBuf| Gradebook::read(&file, &options, max);
    let gradebook = arguments.gradebook.map(read_gradebook).transpose()?;
    let (submissions, directory) = (&arguments.submissions, &arguments.out);
    let job = GradingJob::new(course, assignment, submissions, gradebook, directory)?;
    let kit = Kit::prepare(course)?.with_runner(runner);
    let confinement = kit.runner().confinement().unwrap_or("none");
    print_line!("{BOLD}{title}{BOLD:#}\nConfinement: {confinement}");

    let student_count = job.count_students() as u64;
    let bar = ProgressBar::new(student_count)
        .with_style(ProgressStyle::with_template(PROGRESS_TEMPLATE)?);
    bar.enable_steady_tick(Duration::from_secs(1));
    let summary = job.run(&kit, arguments.fresh, &|| {
        advance_progress(&bar, student_count)
    });
    bar.finish_and_clear();
    let summary = summary?;
    print_summary(&summary, student_count, max, directory);
    ensure!(
        (summary.notes.iter()).all(|(_, it)| it.kind != NoteKind::GraderFault),
        "the grader failed on some work, which has no mark yet; fix the cause, and run this again"
    );
    Ok(())
}

fn explain_missing_confinement(cause: anyhow::Error) -> anyhow::Error {
    anyhow!(
        "this system cannot confine the students' programs: {cause}.\n\
         Unconfined, they could read and change your files. Mark the class in Linux instead:\n\n\
         {INSTALL_LINUX}\n\nThere, install Rust:\n\n{INSTALL_RUST}\n\n\
         Copy the course directory and the submissions into your home directory there (from /mnt),\n\
         and in the course directory run this command again, as `cargo run -- grade ...`.\n\n\
         To go ahead here all the same, add --unconfined."
    )
}

fn advance_progress(bar: &ProgressBar, student_count: u64) {
    bar.inc(1);
    let (marked_count, interval) = (bar.position(), student_count / PROGRESS_LINE_COUNT);
    if bar.is_hidden()
        && student_count > PROGRESS_LINE_COUNT
        && marked_count.is_multiple_of(interval)
    {
        eprintln!("{marked_count} of {student_count} students");
    }
}

fn print_summary(summary: &Summary, student_count: u64, max: f64, output_directory: &Path) {
    let format_output = |name| format_path(&output_directory.join(name));
    print_line!("");
    for (label, note) in &summary.notes {
        let (kind, separator) = (note.kind, if label.is_empty() { "" } else { ": " });
        let style = if kind < NoteKind::Missing {
            ERROR
        } else {
            BOLD
        };
        print_line!("{style}{kind:12}{style:#} {label}{separator}{}", note.text);
    }
    if !summary.notes.is_empty() {
        print_line!("");
    }
    let marked_count = summary.totals.len();
    print_line!("Students with a mark: {marked_count} of {student_count}.");
    if let Some((mean, median)) = summary.compute_mean_and_median() {
        print_line!("Mean {mean} and median {median}, out of {max}.");
    }
    let (built_count, source_count) = (summary.built_count, summary.source_count);
    print_line!("Sources built: {built_count} of {source_count}.");
    if let Some(count) = summary.entered_count {
        print_line!(
            "Marks entered in {}: {count}.",
            format_output("gradebook.csv")
        );
    }
    if let Some(backup) = summary.backup_directory.as_deref().map(format_path) {
        print_line!("Earlier output that you had changed is kept in {backup}");
    }
    let [grades, report] = ["grades.csv", "report.html"].map(format_output);
    print_line!(
        "The marks are in {BOLD}{grades}{BOLD:#}, and the report is {BOLD}{report}{BOLD:#}"
    );
}
