//! `rocks verify`: proves each exercise sound, and reports what is wrong with one that is not.

use anyhow::Result;
use cli::print_line;
use cli::ui::{ERROR, SUCCESS};
use course::{Course, Exercise};
use grader::Kit;
use grader::verify::{Verification, verify_exercise};
use rayon::prelude::*;
use std::process::ExitCode;

pub fn run(course: &Course, names: &[String]) -> Result<ExitCode> {
    let exercises: Vec<&Exercise> = match names {
        [] => course.exercises().collect(),
        _ => names
            .iter()
            .map(|name| course.find_exercise(name))
            .collect::<Result<_>>()?,
    };
    let kit = Kit::prepare(course)?;
    let is_sound = |exercise: &&&Exercise| {
        let result = verify_exercise(course, &kit, exercise);
        match &result {
            Ok(verification) => print_line!("{}", render_verification(exercise, verification)),
            Err(error) => print_line!("{ERROR}✗{ERROR:#} {}: {error:#}", exercise.name),
        }
        result.is_ok()
    };
    let sound_count = exercises.iter().par_bridge().filter(is_sound).count();
    if sound_count < exercises.len() {
        // A fault of the host has exit status 2, and says nothing about the exercises.
        kit.check_host(&course.root.join("target"))?;
    }
    print_line!("\nSound exercises: {sound_count} of {}.", exercises.len());
    Ok(if sound_count == exercises.len() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn render_verification(exercise: &Exercise, verification: &Verification) -> String {
    let Verification {
        case_set,
        wrong_answer_count,
        unexercised_rules,
    } = verification;
    let mut text = format!(
        "{SUCCESS}✓{SUCCESS:#} {} (rules: {}, cases: {}, random plays: {}, wrong answers: {wrong_answer_count})",
        exercise.name,
        exercise.rules.len(),
        case_set.cases.len(),
        case_set.random_plays.len()
    );
    if case_set.disputed_count > 0 {
        text += &format!(
            "\n    The solutions differ on {} more cases, which do not count.",
            case_set.disputed_count
        );
    }
    for (name, rule) in &case_set.status_owners {
        text += &format!("\n    The status value `{name}` belongs to `{rule}`.");
    }
    if !unexercised_rules.is_empty() {
        text += &format!(
            "\n    The random plays never exercised `{}`.",
            unexercised_rules.join("`, `")
        );
    }
    text
}
