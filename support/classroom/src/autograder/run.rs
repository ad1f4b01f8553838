//! Runs inside a grading service's container: marks one submission, as `grade` would.

use super::bundle::{CASES_FILE, compute_integer_factor};
use crate::collect::download::Upload;
use crate::marker::Marker;
use crate::output::{format_exercise, format_notes};
use crate::record::{ExerciseMark, Marks, NoteKind, Status};
use crate::resolved::{ResolvedAssignment, open_cache};
use anyhow::{Result, bail};
use course::Course;
use course::fs::Files;
use grader::Kit;
use serde_json::{Value, json};
use std::path::Path;

/// Handles `COURSE prepare`, `COURSE gradescope SUBMISSION` and `COURSE classroom50 SUBMISSION`.
/// Returns the service's JSON. A fault of the grader is an `Err`, and so never a score.
pub fn run_autograder(arguments: &[&str]) -> Result<String> {
    let [root, task @ ..] = arguments else {
        bail!("this program is for the scripts that `rocks autograder` writes");
    };
    let course = Course::open(&std::path::absolute(root)?)?;
    let kit = Kit::prepare(&course)?.with_runner(confinement::create_container_runner()?);
    let (service, submission) = match task {
        ["prepare"] => return Ok(String::new()),
        [service @ ("gradescope" | "classroom50"), submission] => (*service, Path::new(submission)),
        _ => bail!("expected `prepare`, or a service and a submission"),
    };
    eprintln!(
        "Confinement: {}",
        kit.runner().confinement().unwrap_or("none")
    );
    let assignment = serde_json::from_slice(&fs_err::read(course.root.join(CASES_FILE))?)?;
    let marks = mark_submission(&course, &kit, &assignment, submission)?;
    let results = match service {
        "gradescope" => format_gradescope_results(&course, &marks)?,
        _ => format_classroom50_results(
            &course,
            &marks,
            compute_integer_factor(&course, &assignment)?,
        )?,
    };
    Ok(format!("{results:#}"))
}

fn mark_submission(
    course: &Course,
    kit: &Kit,
    assignment: &ResolvedAssignment,
    submission: &Path,
) -> Result<Marks> {
    let scratch_directory = tempfile::tempdir_in(course.root.join("target"))?;
    kit.check_host(scratch_directory.path())?;
    let cache = open_cache(course, kit)?.ignore_entries(true);
    let marker = Marker::new(course, kit, &cache, assignment, scratch_directory.path())?;
    fs_err::metadata(submission)?;
    let upload = Upload::from_path("submission".into(), submission.into());
    let marks = marker.mark_submission(&[(upload.name.clone(), upload)]);
    if let Some(fault) = marks
        .notes
        .iter()
        .find(|it| it.kind == NoteKind::GraderFault)
    {
        bail!("{}", fault.text);
    }
    Ok(marks)
}

/// No teacher decides an ambiguous submission here, so the student is asked to submit again.
fn format_feedback(course: &Course, mark: &ExerciseMark) -> Result<String> {
    match mark.status {
        Status::Undecided => {
            Ok("It is not clear which work is meant. Read the notes, and hand in again.".into())
        }
        _ => format_exercise(course, mark, &mut Files::new()),
    }
}

/// What the student sees at once. It shows no secret case, which repeated uploads would reveal.
fn format_receipt(marks: &Marks) -> String {
    let format_line = |mark: &ExerciseMark| match mark.get_scored_source().map(|it| &it.build_error)
    {
        Some(Some(error)) => format!("{}: does not build:\n{error}\n", mark.exercise),
        Some(None) => format!("{}: received, and it builds\n", mark.exercise),
        None => format!("{}: NOT RECEIVED\n", mark.exercise),
    };
    marks.exercises.iter().map(format_line).collect::<String>() + &format_notes(marks)
}

fn format_gradescope_results(course: &Course, marks: &Marks) -> Result<Value> {
    let mut tests = Vec::new();
    for mark in &marks.exercises {
        tests.push(json!({
            "name": mark.exercise,
            "score": mark.score.unwrap_or(0.0),
            "max_score": mark.max,
            "status": if mark.score == Some(mark.max) { "passed" } else { "failed" },
            "output": format_feedback(course, mark)?,
            "output_format": "text",
            "visibility": "after_published",
        }));
    }
    Ok(json!({
        "output": format_receipt(marks),
        "output_format": "text",
        "visibility": "visible",
        "tests": tests,
    }))
}

/// `autograder.py` adds the fields that identify the submission.
fn format_classroom50_results(course: &Course, marks: &Marks, factor: u32) -> Result<Value> {
    let to_integer = |points: f64| (points * f64::from(factor)).round() as u64;
    let (mut tests, mut total, mut feedback) = (Vec::new(), 0, format_notes(marks));
    for mark in &marks.exercises {
        let score = to_integer(mark.score.unwrap_or(0.0));
        total += score;
        feedback += &format!("\n{}\n", format_feedback(course, mark)?);
        tests.push(json!({
            "test-name": mark.exercise,
            "passed": mark.score == Some(mark.max),
            "score": score,
            "max-score": to_integer(mark.max),
        }));
    }
    let max = to_integer(marks.max);
    Ok(json!({"score": total, "max-score": max, "tests": tests, "feedback": feedback}))
}
