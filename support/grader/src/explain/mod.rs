//! Puts a failure into plain text, for the learner's terminal and a student's feedback alike.

mod maps;

use crate::compare::{Fault, StatusCheck, list_wrong_status};
use crate::mark::Failure;
use crate::runner::Termination;
use anyhow::Result;
use engine_core::art::Sheet;
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use engine_core::script::{self, Input};
use maps::sanitise;

/// How many lines of a game's own output are shown from its start, and how many from its end.
const SHOWN_LINE_COUNT: usize = 12;

/// The scenario, what went wrong at which step, and what the game printed. `sheet` names the glyphs.
pub fn describe_failure(failure: &Failure, sheet: &Sheet) -> Result<String> {
    let Failure {
        case,
        must_not,
        play,
        fault,
        caller,
        is_random,
        ..
    } = failure;
    let scenario = Scenario::parse(&case.scenario)?;
    let mut text = match (is_random, case.variation) {
        (true, _) => format!("Scenario: a random play, from the start of {}\n", case.name),
        (false, 0) => format!("Scenario: {}\n", case.name),
        (false, _) => format!("Scenario: {}, varied\n", case.name),
    };
    if case.variation == 0 && !scenario.note.is_empty() {
        text += &format!("          {}\n", scenario.note);
    }
    if *must_not {
        text += "          Here the rule must not apply.\n";
    }
    match *fault {
        Fault::WrongFrame { step } => {
            text += &format!("Wrong {}:\n\n", describe_step(&scenario.keys, step));
            text += &render_step(failure, step, sheet);
        }
        Fault::Stopped { step } => {
            let reason = describe_termination(
                play.termination,
                &play.output,
                &describe_step(&scenario.keys, step),
            );
            text += &format!("\n{reason}\n");
        }
    }
    if !play.output.trim().is_empty() {
        text += &format!("\nYour program printed:\n{}", quote_output(&play.output));
    }
    if let Some(caller) = caller {
        text += &format!("\nYour code reached that panic from {caller}\n");
    }
    Ok(text)
}

/// Each step of the failing case, from its start: when it is, and the maps side by side.
pub fn describe_steps(failure: &Failure, sheet: &Sheet) -> Result<Vec<String>> {
    let keys = Scenario::parse(&failure.case.scenario)?.keys;
    let render_page = |step| {
        let (name, maps) = (&failure.case.name, render_step(failure, step, sheet));
        format!("{name}, {}:\n\n{maps}", describe_step(&keys, step))
    };
    Ok((0..=keys.len()).map(render_page).collect())
}

fn render_step(failure: &Failure, step: usize, sheet: &Sheet) -> String {
    let expected = Printed::parse_all(&failure.case.frames);
    let actual = Printed::parse_all(&failure.play.frames);
    let (Some(expected_frame), Some(actual_frame)) = (expected.get(step), actual.get(step)) else {
        return "Your program did not get this far.\n".to_string();
    };
    let heading = if step > 1 { "before" } else { "start" };
    let before = step.checked_sub(1).map(|step| (heading, &expected[step]));
    let wrong_status = if step == failure.fault.step() {
        failure.wrong_status.clone()
    } else {
        list_wrong_status(expected_frame, actual_frame, &|_| StatusCheck::NameAndValue)
            .map(String::from)
            .collect()
    };
    maps::render_comparison(before, expected_frame, actual_frame, &wrong_status, sheet)
}

/// A game's own output, cut to what fits on a screen, and without control characters.
pub fn quote_output(printed: &str) -> String {
    let advice = "note: run with `RUST_BACKTRACE";
    let lines = printed.trim_matches('\n').lines();
    let lines: Vec<&str> = lines.filter(|line| !line.starts_with(advice)).collect();
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        if index < SHOWN_LINE_COUNT || lines.len() - index <= SHOWN_LINE_COUNT {
            text += &format!("  | {}\n", sanitise(line));
        } else if index == SHOWN_LINE_COUNT {
            text += "  | ...\n";
        }
    }
    text
}

fn describe_step(keys: &[Input], step: usize) -> String {
    match keys.get(..step) {
        None => "after the last step".to_string(),
        Some([]) => "at the start".to_string(),
        Some(played) => format!(
            "at step {step} of {} ({})",
            keys.len(),
            script::write(played)
        ),
    }
}

fn describe_termination(termination: Termination, output: &str, when: &str) -> String {
    match termination {
        Termination::TimedOut(limit) => format!(
            "Your program was ended after {} seconds {when}. It seems to be in an endless loop.",
            limit.as_secs()
        ),
        Termination::OutputLimitExceeded => {
            format!("Your program was ended {when}. It seems to be printing in an endless loop.")
        }
        Termination::Exited(_) if output.contains("has overflowed its stack") => format!(
            "Your program overflowed its stack {when}. A function seems to call itself without end."
        ),
        Termination::Exited(_) if output.contains("memory allocation of ") => {
            format!("Your program ran out of memory {when}. Something seems to grow without end.")
        }
        Termination::Exited(_) if output.contains(" panicked at ") => {
            format!("Your program panicked {when}.")
        }
        Termination::Exited(status) => format!(
            "Your program ended {when} ({status}), without printing the frames that it should."
        ),
    }
}
