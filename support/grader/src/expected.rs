//! Generates an exercise's cases from its solutions, and caches them by the hash of their inputs.

use crate::compare::{StatusCheck, find_fault};
use crate::compiler::Work;
use crate::kit::{Build, Kit};
use crate::program::{Play, Program};
use crate::random_plays::generate_random_plays;
use crate::solutions::{Consensus, Solutions, build_stage};
use anyhow::{Result, bail, ensure};
use course::cases::{Case, CaseSet};
use course::{Course, Exercise, Kind, Rule, Stage};
use engine_core::printed::Printed;
use rayon::prelude::*;
use std::collections::BTreeSet;

/// The cases of `exercise` for `seed`: the public seed or a teacher's secret.
///
/// A handout has no solutions. It has the cases for the public seed written out instead.
pub fn load_cases(course: &Course, kit: &Kit, exercise: &Exercise, seed: &str) -> Result<CaseSet> {
    if let Some(cases) = exercise.read_exported_cases(seed)? {
        return Ok(cases);
    }
    let scenarios = course.vary_scenarios(exercise, seed)?;
    let key = (seed, &scenarios, course.hash_exercise_inputs(exercise)?);
    let cache = kit.open_cache(course.root.join("target/kit/cache"))?;
    cache.get_or_compute(&key, || {
        cache.prune();
        generate_cases(course, kit, exercise, seed, scenarios.clone())
    })
}

fn generate_cases(
    course: &Course,
    kit: &Kit,
    exercise: &Exercise,
    seed: &str,
    scenarios: Vec<Case>,
) -> Result<CaseSet> {
    // A drill's starter does not build.
    let build_starter = || {
        (exercise.kind != Kind::Drill).then(|| build_stage(course, kit, exercise, Stage::Starter))
    };
    let (solutions, starter) =
        rayon::join(|| Solutions::build(course, kit, exercise), build_starter);
    let (solutions, mut set) = (solutions?, CaseSet::default());
    let results: Vec<_> = scenarios
        .par_iter()
        .map(|case| solutions.find_consensus(case.clone()))
        .collect();
    for (case, consensus) in scenarios.iter().zip(results) {
        let Case { name, scenario, .. } = case;
        match consensus? {
            Consensus::Agreed(case) => set.cases.push(case),
            Consensus::Disputed if case.variation > 0 => set.disputed_count += 1,
            Consensus::Disputed => bail!("the two solutions differ on `{name}` as it is written"),
            Consensus::Unplayable(output) => {
                bail!("the solution does not play `{name}` to its end:\n{scenario}\n{output}")
            }
        }
    }
    match starter {
        Some(starter) => analyse_starter(exercise, &starter?, &mut set)?,
        None => check_drill_starter(course, kit, exercise)?,
    }
    if exercise.random_plays {
        let (plays, disputed_count) =
            generate_random_plays(exercise, &solutions, &set.cases, seed)?;
        set.random_plays = plays;
        set.disputed_count += disputed_count;
    }
    Ok(set)
}

fn check_drill_starter(course: &Course, kit: &Kit, exercise: &Exercise) -> Result<()> {
    let directory = tempfile::tempdir_in(course.root.join("target"))?;
    let work = Work::new(
        &course.assemble_sources(exercise, Stage::Starter)?,
        directory.path(),
    );
    ensure!(
        matches!(kit.compile(&work)?, Build::Failed(_)),
        "the starter of the drill `{}` builds, and so has nothing to repair",
        exercise.name
    );
    Ok(())
}

/// Assigns each new status value to a rule, and makes sure that the starter earns nothing.
/// Only the scenarios as written are used, so that the result does not depend on the seed.
fn analyse_starter(exercise: &Exercise, starter: &Program, set: &mut CaseSet) -> Result<()> {
    let written = set.cases.par_iter().filter(|case| case.variation == 0);
    let plays = written.map(|case| Ok((case, starter.play(&case.scenario)?)));
    let plays: Vec<(&Case, Play)> = plays.collect::<Result<_>>()?;
    let select_plays = |rule: &Rule| {
        let is_selected =
            |(case, _): &&(&Case, Play)| rule.is_random || rule.applies.contains(&case.name);
        Vec::from_iter(plays.iter().filter(is_selected))
    };

    let old_names = collect_status_names(plays.iter().map(|(_, play)| &play.frames));
    let all_names = collect_status_names(plays.iter().map(|(case, _)| &case.frames));
    let new_names: BTreeSet<&String> = all_names.difference(&old_names).collect();
    for &name in &new_names {
        let declares = |rule: &&Rule| rule.status.contains(name);
        let find_rule = |min_value_count| {
            exercise.rules.iter().find(|rule| {
                let frames = select_plays(rule)
                    .into_iter()
                    .flat_map(|(case, _)| Printed::parse_all(&case.frames));
                let values = frames.filter_map(|frame| frame.value(name).map(String::from));
                BTreeSet::from_iter(values).len() >= min_value_count && !rule.is_random
            })
        };
        // The first rule that declares the value, else that changes it, else that prints it.
        let owner = exercise
            .rules
            .iter()
            .find(declares)
            .or_else(|| find_rule(2))
            .or_else(|| find_rule(1));
        set.status_owners
            .extend(owner.map(|rule| (name.clone(), rule.name.clone())));
    }

    for rule in &exercise.rules {
        let starter_passes = |get_check: &dyn Fn(&str) -> StatusCheck| {
            select_plays(rule)
                .iter()
                .all(|(case, play)| find_fault(case, play, get_check).is_none())
        };
        let ignore_foreign = |name: &str| match set.status_owners.get(name) {
            Some(owner) if *owner != rule.name => StatusCheck::Ignored,
            _ => StatusCheck::NameAndValue,
        };
        if starter_passes(&|_| StatusCheck::NameAndValue) {
            set.rules_passed_by_starter.push(rule.name.clone());
        } else if starter_passes(&ignore_foreign) {
            set.status_only_rules.push(rule.name.clone());
        }
    }
    Ok(())
}

fn collect_status_names<'a>(outputs: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
    let frames = outputs.flat_map(|frames| Printed::parse_all(frames));
    frames
        .flat_map(|frame| frame.status)
        .map(|(name, _)| name)
        .collect()
}
