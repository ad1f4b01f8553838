//! Assembles the files that a teacher uploads to a grading service.

use crate::archive::create_zip;
use crate::assignment::Assignment;
use crate::handout::{Handout, update_released_list};
use crate::resolved::ResolvedAssignment;
use anyhow::Result;
use course::Course;
use course::fs::Files;
use course::hash::hash_bytes;
use grader::Kit;

/// The `ResolvedAssignment`, at the root of the autograder's course directory.
pub const CASES_FILE: &str = "secret-cases.json";

pub fn create_gradescope_zip(course: &Course, assignment: &Assignment) -> Result<Vec<u8>> {
    let (_, course_files) = create_course_files(course, assignment, &assignment.secret)?;
    let add_prefix = |(path, contents)| (format!("course/{path}"), contents);
    let mut files: Files = course_files.into_iter().map(add_prefix).collect();
    let setup = include_str!("setup.sh").replace("@RUST@", env!("CARGO_PKG_RUST_VERSION"));
    files.insert("setup.sh".into(), setup.into());
    files.insert(
        "run_autograder".into(),
        include_str!("run_autograder").into(),
    );
    create_zip(&files)
}

/// Returns the files, and the factor by which the autograder multiplies the points.
pub fn create_classroom50_files(course: &Course, assignment: &Assignment) -> Result<(Files, u32)> {
    // The service publishes these files, so their cases must reveal nothing about those of `grade`.
    let seed = hash_bytes(format!("classroom50 {}", assignment.secret));
    let (resolved, course_files) = create_course_files(course, assignment, &seed)?;
    let files = Files::from([
        ("autograder.py".into(), include_str!("autograder.py").into()),
        ("course.zip".into(), create_zip(&course_files)?),
    ]);
    Ok((files, compute_integer_factor(course, &resolved)?))
}

/// Classroom 50 accepts only integer scores. The factor is 100 if any rule's share is fractional.
pub fn compute_integer_factor(course: &Course, assignment: &ResolvedAssignment) -> Result<u32> {
    for exercise in &assignment.exercises {
        let rule_count = course.find_exercise(&exercise.name)?.rules.len();
        if exercise.points % rule_count as f64 != 0.0 {
            return Ok(100);
        }
    }
    Ok(1)
}

fn create_course_files(
    course: &Course,
    assignment: &Assignment,
    seed: &str,
) -> Result<(ResolvedAssignment, Files)> {
    let mut files = Handout::new(course, Some(assignment))?.files;
    let kit = Kit::prepare(course)?;
    let resolved = ResolvedAssignment::new(course, &kit, assignment, seed)?;
    files.retain(|path, _| !path.starts_with("book/"));
    update_released_list(&mut files);
    files.insert(CASES_FILE.into(), serde_json::to_vec(&resolved)?);
    Ok((resolved, files))
}
