//! The cases that an exercise is marked on, with the frames that a correct program prints.

use crate::catalog::Course;
use crate::exercise::Exercise;
use crate::toml_file::read_toml;
use crate::vary;
use anyhow::{Context, Result, bail, ensure};
use engine_core::scenario::Scenario;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The seed of the cases that `check` uses. Grading uses a teacher's secret instead.
pub const PUBLIC_SEED: &str = "public";
/// In a handout, the file of an exercise that holds its cases for the public seed.
pub const EXPORTED_CASES: &str = "cases.toml";

/// One scenario or variation, and what it must print.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Case {
    /// The name of the scenario that it is derived from.
    pub name: String,
    /// 0 is the scenario as written.
    pub variation: usize,
    /// The text of a scenario file.
    pub scenario: String,
    /// Every frame, as `--every-step` prints them.
    pub frames: String,
}

impl Case {
    /// A case whose frames a solution still has to print.
    pub fn new(name: &str, variation: usize, scenario: &Scenario) -> Case {
        Case {
            name: name.into(),
            variation,
            scenario: scenario.to_string(),
            frames: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct RandomPlay {
    /// How many of the first inputs are the scenario's own.
    pub scripted_count: usize,
    pub case: Case,
}

/// Everything that marking an exercise under one seed needs from its solutions and its starter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default)]
pub struct CaseSet {
    /// How many variations and random plays were dropped because the solutions differ on them.
    pub disputed_count: usize,
    pub rules_passed_by_starter: Vec<String>,
    /// The rules that the starter would pass if they ignored other rules' status values.
    pub status_only_rules: Vec<String>,
    /// For each status value that the starter does not print, the rule that introduces it.
    pub status_owners: BTreeMap<String, String>,
    /// The scenarios and their variations.
    #[serde(rename = "case")]
    pub cases: Vec<Case>,
    pub random_plays: Vec<RandomPlay>,
}

impl CaseSet {
    /// The scenarios and their variations, and then the random plays.
    pub fn iter(&self) -> impl Iterator<Item = &Case> {
        self.cases
            .iter()
            .chain(self.random_plays.iter().map(|play| &play.case))
    }

    /// The starter must fail a scenario of each rule as written, so that it earns 0 under any seed.
    pub fn check_starter_fails(&self) -> Result<()> {
        match self.rules_passed_by_starter.first() {
            Some(rule) => bail!("the starter already passes the rule `{rule}`"),
            None => Ok(()),
        }
    }

    /// The text of [`EXPORTED_CASES`].
    pub fn to_toml(&self) -> Result<String> {
        Ok(format!(
            "# Generated from the solutions. Do not edit.\n\n{}",
            toml::to_string(self)?
        ))
    }
}

impl Exercise {
    /// The cases that a handout has in place of the solutions. `None` if the solutions are here.
    pub fn read_exported_cases(&self, seed: &str) -> Result<Option<CaseSet>> {
        if self.has_solutions() {
            return Ok(None);
        }
        let file = self.directory.join(EXPORTED_CASES);
        ensure!(
            seed == PUBLIC_SEED && file.exists(),
            "this course folder does not hold the `solution` of `{}`",
            self.name
        );
        read_toml(&file).map(Some)
    }
}

impl Course {
    /// An exercise's scenarios and their variations for `seed`, still without frames.
    ///
    /// A rule names a scenario of the exercise's own, or one that its lesson passes.
    pub fn vary_scenarios(&self, exercise: &Exercise, seed: &str) -> Result<Vec<Case>> {
        let suite = self.find_lesson_of(exercise)?.read_suite()?;
        let names: BTreeSet<&String> = exercise
            .rules
            .iter()
            .flat_map(|rule| rule.scenarios())
            .collect();
        let mut cases = Vec::new();
        for name in names {
            let own_file = exercise.directory.join(format!("scenarios/{name}.txt"));
            let file = match suite.iter().find(|test| test.name == *name) {
                Some(test) if !own_file.exists() => &test.scenario,
                _ => &own_file,
            };
            let rng = vary::create_rng(&[seed, &exercise.name, name]);
            let scenarios = vary::create_variations(&Scenario::read(file)?, &exercise.vary, rng)
                .with_context(|| file.display().to_string())?;
            let scenarios = scenarios.iter().enumerate();
            cases.extend(
                scenarios.map(|(variation, scenario)| Case::new(name, variation, scenario)),
            );
        }
        Ok(cases)
    }
}
