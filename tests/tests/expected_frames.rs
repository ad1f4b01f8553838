//! Pins what each exercise's solution prints, because the expected frames are not in the repository.
//!
//! After a deliberate change, update the snapshots of the exercises that it concerns:
//!
//!     EXERCISES=walk,armour INSTA_UPDATE=always cargo test -p rocks-tests --test expected_frames

use course::cases::PUBLIC_SEED;
use course::hash::hash_value;
use course::{Exercise, Stage};
use grader::{Kit, Profile};
use rayon::prelude::*;

#[test]
fn solutions_print_the_pinned_frames() {
    let course = rocks_tests::open_course();
    let kit = Kit::prepare(&course).unwrap();
    let released = course::files::read_released(&course.root).unwrap();
    let selection = std::env::var("EXERCISES").ok();
    let is_selected = |exercise: &&Exercise| {
        let path = format!(
            "chapters/{}/exercises/{}/exercise.toml",
            exercise.lesson, exercise.name
        );
        let is_named = |names: &String| names.split(',').any(|name| name == exercise.name);
        selection
            .as_ref()
            .map_or(released.contains(&path), is_named)
    };
    let hash_frames = |exercise: &Exercise| {
        let sources = course.assemble_sources(exercise, Stage::Solution).unwrap();
        let program = kit
            .compile_cached(&sources, Profile::for_exercise(exercise))
            .unwrap();
        let cases = course.vary_scenarios(exercise, PUBLIC_SEED).unwrap();
        let frames = Vec::from_iter(
            cases
                .iter()
                .map(|case| program.play(&case.scenario).unwrap().frames),
        );
        format!(
            "{} cases, {}",
            frames.len(),
            &hash_value(&frames).unwrap()[..16]
        )
    };
    let exercises = Vec::from_iter(course.exercises().filter(is_selected));
    let hashes: Vec<String> = exercises
        .par_iter()
        .map(|exercise| hash_frames(exercise))
        .collect();
    assert!(!hashes.is_empty());
    insta::with_settings!({ snapshot_path => "snapshots/expected-frames", prepend_module_to_snapshot => false, omit_expression => true }, {
        for (exercise, hash) in exercises.iter().zip(hashes) {
            insta::assert_snapshot!(exercise.name.as_str(), hash);
        }
    });
}
