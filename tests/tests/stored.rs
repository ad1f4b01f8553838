//! What users stored with release 0.1.0 still opens and passes. `stored/README.md` lists the files.

use course::files::{list_files, list_subdirectories};
use course::hash::hash_files;
use rocks_tests::{TestCourse, build_binary, extract_stored_archive, run_command};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// One exercise from each of the four games, and the teacher's own, in the order of `list`.
const SOLVED_EXERCISES: [&str; 5] = [
    "walk",
    "wall-bounce",
    "armour",
    "fold-the-cube",
    "count-jumps",
];
const UNFINISHED_EXERCISE: &str = "push-rock";

const OWN_EXERCISE: &str = "chapters/02-player/exercises/wall-bounce";

/// Returns a copy of the course with the stored files, after the upgrade step for a git checkout.
fn extract_stored_files() -> TestCourse {
    let (course, old_course) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    extract_stored_archive("user-files", &course.root);
    extract_stored_archive("lessons", old_course.path());
    course
        .run_rocks(&["verify", "wall-bounce"])
        .assert_status(1)
        .assert_contains("migrate --from");
    let migrate = ["migrate", "--from", old_course.path().to_str().unwrap()];
    course
        .run_rocks(&migrate)
        .assert_status(0)
        .assert_contains("wall-bounce");
    course
}

#[test]
fn init_migrates_the_teachers_exercise_before_it_replaces_the_lesson() {
    let (course, old_course) = (extract_stored_files(), tempfile::tempdir().unwrap());
    extract_stored_archive("user-files", old_course.path());
    extract_stored_archive("lessons", old_course.path());
    let hash_exercise = |root: &Path| {
        let directory = root.join(OWN_EXERCISE);
        hash_files(&directory, &list_files(&directory, "").unwrap()).unwrap()
    };
    let hash_before = hash_exercise(old_course.path());
    course
        .run_rocks(&["init", old_course.path().to_str().unwrap()])
        .assert_status(0);
    // The other tests mark the result of `migrate`.
    assert_eq!(
        hash_exercise(old_course.path()),
        hash_exercise(&course.root)
    );
    let backups = list_subdirectories(&old_course.path().join("my-work/backups")).unwrap();
    assert_eq!(hash_exercise(&backups[0]), hash_before);
}

fn list_done_exercises(course: &TestCourse) -> Vec<String> {
    let listing = course.run_rocks(&["list", "--json"]).assert_status(0).out;
    let listing: Value = serde_json::from_str(&listing).unwrap();
    let lessons = listing["lessons"].as_array().unwrap().iter();
    lessons
        .flat_map(|lesson| lesson["exercises"].as_array().unwrap())
        .filter(|exercise| exercise["done"] == true)
        .map(|exercise| exercise["name"].as_str().unwrap().to_string())
        .collect()
}

#[test]
fn stored_progress_keeps_its_ticks_hint_counts_and_current_exercise() {
    let course = extract_stored_files();
    assert_eq!(list_done_exercises(&course), SOLVED_EXERCISES);
    course
        .run_rocks(&["hint"])
        .assert_status(0)
        .assert_contains("Hint 3 of 3 for push-rock");
    course
        .run_rocks(&["hint", "walk"])
        .assert_status(0)
        .assert_contains("Hint 2 of 3 for walk");
}

#[test]
fn check_passes_the_solved_crates_and_fails_the_unfinished_one() {
    let course = extract_stored_files();
    for exercise in SOLVED_EXERCISES {
        course.run_rocks(&["check", exercise]).assert_status(0);
    }
    course
        .run_rocks(&["check", UNFINISHED_EXERCISE])
        .assert_status(1)
        .assert_contains("Rules passed: 0 of");
    assert_eq!(list_done_exercises(&course), SOLVED_EXERCISES);
}

#[test]
fn cargo_test_passes_in_the_solved_crates_without_warnings() {
    let course = extract_stored_files();
    for exercise in SOLVED_EXERCISES {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("test").env_remove("CARGO_TARGET_DIR");
        let output = run_command(cargo.current_dir(course.root.join("my-work").join(exercise)))
            .assert_status(0)
            .assert_contains("tests/scenarios.rs");
        assert!(!output.err.contains("warning"), "{}", output.err);
    }
}

#[test]
fn verify_accepts_the_teachers_exercise() {
    let course = extract_stored_files();
    course
        .run_rocks(&["verify", "wall-bounce"])
        .assert_status(0)
        .assert_contains("1 of 1");
}

/// Each stored mark is full or zero, so the marks do not depend on an exercise's number of rules.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "`grade` needs Linux")]
fn grade_reproduces_the_stored_marks_in_a_new_and_in_the_stored_output_directory() {
    let course = extract_stored_files();
    let expected = course.read("marks/grades.csv");
    assert!(expected.ends_with("student,2,8,0,4,5,6,25,28\n"));
    // Emptied, to show that `grade` writes into the stored directory.
    course.write("marks/feedback/student/feedback.txt", "");
    for output_directory in ["marks", "new-marks"] {
        // Unlike `run_rocks`, this lets `rocks` build and start the classroom's executable itself.
        let mut rocks = Command::new(build_binary("rocks"));
        rocks.args([
            "grade",
            "class",
            "--assignment",
            "lab.toml",
            "--out",
            output_directory,
        ]);
        rocks.env_remove("CARGO_TARGET_DIR");
        run_command(rocks.current_dir(&course.root)).assert_status(0);
        let read_output = |file| course.read(&format!("{output_directory}/{file}"));
        assert_eq!(read_output("grades.csv"), expected);
        assert!(read_output("feedback/student/feedback.txt").contains("25 of 28"));
    }
}
