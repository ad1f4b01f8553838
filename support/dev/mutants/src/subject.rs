//! A lesson or an exercise's solution: which of its mutants count, and what is meant to catch them.

use crate::counts::Group;
use crate::mutant::Mutant;
use anyhow::Result;
use course::cases::{CaseSet, PUBLIC_SEED};
use course::items::{self, Item};
use course::{Course, Exercise, Kind, Lesson, Sources, Stage, read_toml};
use engine::printed::Printed;
use engine::scenario::Scenario;
use grader::{Kit, Program, load_cases, matches_exactly};
use snapshots::Snapshot;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The mutants that no test can catch, each with the reason.
const SURVIVORS_FILE: &str = "survivors.toml";

pub struct Subject {
    pub name: String,
    pub group: Group,
    pub sources: Sources,
    pub mutants: Vec<Mutant>,
    /// Why each of these mutants survives, by its name.
    pub reasons: BTreeMap<String, String>,
    /// Each program that holds these sources' files, with its test oracle.
    pub programs: Vec<TestedProgram>,
}

pub struct TestedProgram {
    pub sources: Sources,
    pub oracle: Oracle,
}

pub enum Oracle {
    /// A lesson's scenarios with their snapshots, and its `src` directory, for the tests of its code.
    Tests(Vec<(Scenario, Snapshot)>, PathBuf),
    /// The cases of `rocks check`.
    Cases(CaseSet),
}

impl Subject {
    /// The files that the lesson adds or changes count, and `main.rs` holds no rules. A later lesson
    /// that carries a file tests it too.
    pub fn from_lesson(course: &Course, lesson: &Lesson) -> Result<Subject> {
        let (sources, src) = (lesson.read_sources()?, lesson.directory.join("src"));
        let mut mutants = Mutant::list(&sources)?;
        mutants.retain(|it| has_rules(&it.file) && src.join(&it.file).exists());
        let carrying_lessons = course
            .lessons
            .iter()
            .filter(|it| it.number >= lesson.number);
        Ok(Subject {
            name: lesson.name.clone(),
            group: Group::new(course, lesson, "lessons"),
            reasons: read_reasons(&lesson.directory.join("tests"))?,
            programs: carrying_lessons
                .map(TestedProgram::from_lesson)
                .collect::<Result<_>>()?,
            sources,
            mutants,
        })
    }

    /// The functions that the learner writes or changes count.
    pub fn from_exercise(course: &Course, kit: &Kit, exercise: &Exercise) -> Result<Subject> {
        let starter = course.assemble_sources(exercise, Stage::Starter)?;
        let sources = course.assemble_sources(exercise, Stage::Solution)?;
        let mut mutants = Vec::new();
        for mutant in Mutant::list(&sources)? {
            let text = sources.get_file(&mutant.file)?;
            let supplied = starter.get_file(&mutant.file).unwrap_or_default();
            let item = find_innermost_item(items::parse(text)?, mutant.range.start);
            let is_learners_code = item.is_some_and(|it| !supplied.contains(&text[it.range]));
            if is_learners_code && has_rules(&mutant.file) {
                mutants.push(mutant);
            }
        }
        // A practice's solution is its lesson.
        let mut reasons = match exercise.kind {
            Kind::Practice | Kind::Drill => {
                read_reasons(&course.find_lesson_of(exercise)?.directory.join("tests"))?
            }
            Kind::Challenge => BTreeMap::new(),
        };
        reasons.extend(read_reasons(&exercise.directory)?);
        Ok(Subject {
            name: exercise.name.clone(),
            group: Group::new(course, course.find_lesson_of(exercise)?, "exercises"),
            reasons,
            programs: vec![TestedProgram {
                sources: sources.clone(),
                oracle: Oracle::Cases(load_cases(course, kit, exercise, PUBLIC_SEED)?),
            }],
            sources,
            mutants,
        })
    }
}

impl TestedProgram {
    fn from_lesson(lesson: &Lesson) -> Result<TestedProgram> {
        let mut snapshots = Vec::new();
        for test_case in lesson.read_suite()?.iter() {
            let scenario = Scenario::read(&test_case.scenario)?;
            snapshots.push((scenario, Snapshot::read(&test_case.snapshot)?));
        }
        Ok(TestedProgram {
            sources: lesson.read_sources()?,
            oracle: Oracle::Tests(snapshots, lesson.directory.join("src")),
        })
    }
}

impl Oracle {
    /// Whether the program prints what it should for each scenario.
    pub fn accepts(&self, program: &Program) -> Result<bool> {
        let mut plays: Box<dyn Iterator<Item = Result<bool>>> = match self {
            Oracle::Cases(cases) => Box::new(
                cases
                    .iter()
                    .map(|case| Ok(matches_exactly(case, &program.play(&case.scenario)?))),
            ),
            Oracle::Tests(snapshots, _) => {
                Box::new(snapshots.iter().map(|(scenario, expected)| {
                    let play = program.play(&scenario.to_string())?;
                    let actual =
                        Snapshot::from_frames(&scenario.keys, &Printed::parse_all(&play.frames));
                    Ok(play.termination.is_success()
                        && actual.with_status_names_of(expected) == *expected)
                }))
            }
        };
        let failure = plays.find(|passed| !matches!(passed, Ok(true)));
        failure.unwrap_or(Ok(true))
    }
}

fn has_rules(file: &str) -> bool {
    file != "main.rs" && !file.ends_with("_tests.rs")
}

/// The innermost item that contains the byte at `offset`.
fn find_innermost_item(items: Vec<Item>, offset: usize) -> Option<Item> {
    let mut item = items.into_iter().find(|it| it.range.contains(&offset))?;
    find_innermost_item(std::mem::take(&mut item.members), offset).or(Some(item))
}

fn read_reasons(directory: &Path) -> Result<BTreeMap<String, String>> {
    let file = directory.join(SURVIVORS_FILE);
    match file.exists() {
        true => read_toml(&file),
        false => Ok(BTreeMap::new()),
    }
}
