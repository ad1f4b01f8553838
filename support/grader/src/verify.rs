//! Proves that an exercise is sound: its starter and its wrong answers lose marks, and its
//! solutions agree.

use crate::compare::{StatusCheck, find_fault};
use crate::compiler::{Profile, Work};
use crate::expected::load_cases;
use crate::kit::Kit;
use crate::mark::{Grader, RuleVerdict, TimeoutPolicy};
use crate::runner::Job;
use crate::solutions::build_stage;
use anyhow::{Context, Result, ensure};
use course::cases::{CaseSet, PUBLIC_SEED, RandomPlay};
use course::{Course, Exercise, Kind, Rule, Stage};
use engine_core::printed::Printed;
use std::process::Command;

/// What a sound exercise is marked on.
pub struct Verification {
    pub case_set: CaseSet,
    pub wrong_answer_count: usize,
    /// The rules whose effect no random play has in its random part.
    pub unexercised_rules: Vec<String>,
}

pub fn verify_exercise(course: &Course, kit: &Kit, exercise: &Exercise) -> Result<Verification> {
    // This fails for a task that is missing or empty.
    exercise.read_task()?;
    let solution = course.assemble_sources(exercise, Stage::Solution)?;
    let case_set = load_cases(course, kit, exercise, PUBLIC_SEED)?;
    case_set.check_starter_fails()?;
    if exercise.kind == Kind::Challenge {
        ensure!(
            !solution.is_copy_of(&course.assemble_sources(exercise, Stage::Second)?),
            "second/ is a copy of solution/, apart from comments and layout, and so proves \
             nothing; write it again from the task alone"
        );
    }
    for &stage in exercise.solution_stages().iter().chain(&[Stage::Starter]) {
        lint_stage(course, kit, exercise, stage)?;
    }

    let grader = Grader::new(course, kit, exercise, case_set.clone());
    let wrong_answers = course.assemble_wrong_answers(exercise)?;
    for (name, sources) in &wrong_answers {
        let program = kit.compile_cached(sources, Profile::for_exercise(exercise));
        let program = program.with_context(|| format!("the wrong answer {name}"))?;
        let rules = grader.mark_program(&program, TimeoutPolicy::SkipRemainingRules)?;
        ensure!(
            !rules.iter().all(RuleVerdict::passed),
            "the wrong answer {name} gets full marks; add a scenario in which it differs from the solution"
        );
    }
    Ok(Verification {
        unexercised_rules: list_unexercised_rules(course, kit, exercise, &case_set)?,
        wrong_answer_count: wrong_answers.len(),
        case_set,
    })
}

/// A random play exercises the rules in whose `applies` its scenario is, if its random inputs
/// cause something that the starter does not do.
fn list_unexercised_rules(
    course: &Course,
    kit: &Kit,
    exercise: &Exercise,
    set: &CaseSet,
) -> Result<Vec<String>> {
    if exercise.kind == Kind::Drill {
        return Ok(Vec::new());
    }
    let starter = build_stage(course, kit, exercise, Stage::Starter)?;
    let is_new = |name: &str| set.status_owners.contains_key(name);
    let has_effect = |RandomPlay {
                          case,
                          scripted_count,
                      }: &RandomPlay|
     -> Result<bool> {
        let get_check = |name: &str| {
            if is_new(name) {
                StatusCheck::Ignored
            } else {
                StatusCheck::Value
            }
        };
        let first_difference = find_fault(case, &starter.play(&case.scenario)?, &get_check);
        let frames = Printed::parse_all(&case.frames);
        let mut random_steps = frames[*scripted_count..].array_windows();
        Ok(match first_difference.map(|fault| fault.step()) {
            // The starter shows nothing to compare with.
            Some(0) => random_steps.any(|[before, after]| before != after),
            Some(step) if step > *scripted_count => true,
            _ => random_steps.any(|[before, after]| {
                set.status_owners
                    .keys()
                    .any(|name| before.value(name) != after.value(name))
            }),
        })
    };
    let mut unexercised = Vec::new();
    let is_checked = |rule: &&Rule| exercise.random_plays && !rule.is_random;
    for rule in exercise.rules.iter().filter(is_checked) {
        let plays = set
            .random_plays
            .iter()
            .filter(|play| rule.applies.contains(&play.case.name));
        if plays
            .map(has_effect)
            .find(|result| !matches!(result, Ok(false)))
            .transpose()?
            .is_none()
        {
            unexercised.push(rule.name.clone());
        }
    }
    Ok(unexercised)
}

/// Runs rustfmt on a stage, and clippy on a solution. A starter may have unused code.
fn lint_stage(course: &Course, kit: &Kit, exercise: &Exercise, stage: Stage) -> Result<()> {
    let directory = tempfile::tempdir_in(course.root.join("target"))?;
    let work = Work::new(&course.assemble_sources(exercise, stage)?, directory.path());
    work.stage()?;
    let (mut clippy, job) = kit.create_tool_job("clippy-driver", &work, directory.path());
    clippy.args([
        "src/main.rs",
        "--emit=metadata",
        "--color=never",
        "-Dwarnings",
    ]);
    let mut rustfmt = Command::new(kit.locate_tool("rustfmt"));
    rustfmt.args(["--check", "--edition=2024", "--color=never", "src/main.rs"]);
    rustfmt.current_dir(work.staging_directory());
    run_linter(kit, "rustfmt", rustfmt, &job, stage)?;
    match stage {
        Stage::Starter => Ok(()),
        _ => run_linter(kit, "clippy", clippy, &job, stage),
    }
}

fn run_linter(kit: &Kit, tool: &str, command: Command, job: &Job, stage: Stage) -> Result<()> {
    let execution = kit.runner().run(command, job);
    let execution = execution.with_context(|| {
        format!("cannot start {tool}; `rustup component add {tool}` installs it")
    })?;
    ensure!(
        execution.termination.is_success(),
        "the {} is not clean under {tool}:\n{}",
        stage.name(),
        execution.output
    );
    Ok(())
}
