//! Each student's feedback: the marks, and for each failed rule the difference and how to replay it.

use super::results::ClassResults;
use crate::archive::add_to_zip;
use crate::record::{ExerciseMark, Marks, SourceResult, Status};
use crate::text::to_file_name;
use anyhow::Result;
use course::fs::{Files, write_files};
use course::{Course, Exercise};
use std::path::Path;
use zip::ZipWriter;

pub const DIRECTORY: &str = "feedback";
const FILE: &str = "feedback.txt";
pub const MOODLE_ARCHIVE: &str = "moodle-feedback.zip";

pub fn write_feedback(results: &ClassResults, directory: &Path) -> Result<()> {
    let is_moodle = results
        .roster
        .iter_students()
        .any(|it| it.moodle_directory.is_some());
    let archive = is_moodle.then(|| fs_err::File::create(directory.join(MOODLE_ARCHIVE)));
    let mut archive = archive.transpose()?.map(ZipWriter::new);
    for (student, record) in results.roster.iter_students().zip(results.iter_records()) {
        let (record, mut files) = (record?, Files::new());
        let total = match record.marks.total {
            Some(total) => format!("Total: {total} of {}", record.marks.max),
            None => "No mark has been given.".into(),
        };
        let (title, label) = (&results.assignment.title, record.format_label());
        let mut text = format!(
            "{title}\n{label}\n\n{total}\n{}",
            format_notes(&record.marks)
        );
        for mark in &record.marks.exercises {
            text += &format!("\n\n{}", format_exercise(results.course, mark, &mut files)?);
        }
        files.insert(FILE.into(), text.into());
        write_files(
            &directory.join(DIRECTORY).join(&record.feedback_directory),
            &files,
        )?;
        if let Some((archive, prefix)) = archive.as_mut().zip(student.moodle_directory.as_ref()) {
            for (name, contents) in &files {
                add_to_zip(archive, &format!("{prefix}/{name}"), contents)?;
            }
        }
    }
    archive.map(ZipWriter::finish).transpose()?;
    Ok(())
}

pub fn format_notes(marks: &Marks) -> String {
    let notes = marks.notes.iter();
    notes
        .map(|it| format!("Note ({}): {}\n", it.kind, it.text))
        .collect()
}

/// The feedback on one exercise. Adds each scenario that it names to `scenario_files`.
pub fn format_exercise(
    course: &Course,
    mark: &ExerciseMark,
    scenario_files: &mut Files,
) -> Result<String> {
    let exercise = course.find_exercise(&mark.exercise)?;
    let result = match (mark.score, mark.status) {
        (Some(score), _) => format!("{score} of {}", mark.max),
        (_, Status::Missing) => "not handed in".into(),
        (_, Status::GraderFault) => "no mark yet, through a fault of the grader".into(),
        _ => "no mark yet; your teacher will decide".into(),
    };
    let mut text = format!("== {}: {result} ==\n", mark.exercise);
    for (number, source) in (1..).zip(&mark.sources) {
        let suffix = if number == 1 {
            String::new()
        } else {
            format!("-{number}")
        };
        text += &format_source(exercise, source, &suffix, scenario_files);
    }
    Ok(text)
}

/// `suffix` distinguishes the scenario files of several sources for one exercise.
fn format_source(
    exercise: &Exercise,
    source: &SourceResult,
    suffix: &str,
    scenario_files: &mut Files,
) -> String {
    let mut text = format!("\nMarked:  {}\nSHA-256: {}\n\n", source.path, source.sha256);
    if let Some(error) = &source.build_error {
        return text + &format!("This work does not build:\n\n{}", indent_lines(error));
    }
    for result in &source.rules {
        let symbol = if result.passed { '✓' } else { '✗' };
        text += &format!("{symbol} {}\n", result.rule);
    }
    for (rule, result) in exercise.rules.iter().zip(&source.rules) {
        let Some(failure) = &result.failure else {
            continue;
        };
        let name = &exercise.name;
        let file = format!("{name}--{}{suffix}.txt", to_file_name(&rule.name));
        text += &format!(
            "\n-- {} --\n{}\n\n{}\n  To replay it, save this scenario as {file}\n  \
             in my-work/{name}:\n\n{}\n  Then run there:\n\n    \
             cargo run -- --scenario {file} --every-step\n",
            rule.name,
            rule.says,
            indent_lines(&failure.explanation),
            indent_lines(&indent_lines(&failure.scenario)),
        );
        scenario_files.insert(file, failure.scenario.clone().into());
    }
    text
}

fn indent_lines(text: &str) -> String {
    let indent_line = |line: &str| format!("  {line}").trim_end().to_string() + "\n";
    text.lines().map(indent_line).collect()
}
