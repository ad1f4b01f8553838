//! Mutation testing. cargo-mutants generates the mutants, and the grader builds and plays them:
//! that is several times as fast as `cargo test` for each, and it is how an exercise is marked.

mod code_tests;
mod counts;
mod mutant;
mod runner;
mod subject;

use anyhow::{Context, Result, ensure};
use counts::{Group, MutantCounts};
use course::Course;
use grader::Kit;
use mutant::Mutant;
use rayon::prelude::*;
use runner::{MutantRunner, Outcome};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use subject::Subject;

const USAGE: &str = "\
Usage: cargo run -p rocks-mutants -- [--again] [LESSON | EXERCISE]...

  With no names, it tests every lesson and every exercise, and writes the table of figures.
  --again  Skip a mutant that was caught before, unless its file has changed";

fn main() {
    if let Err(error) = run() {
        engine::fail(format!("{error:#}"));
    }
}

fn run() -> Result<()> {
    let (flags, mut names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| it.starts_with('-'));
    ensure!(flags.iter().all(|it| it == "--again"), USAGE);
    let course = Course::find(&std::env::current_dir()?)?;
    let is_full_run = names.is_empty();
    if is_full_run {
        names.extend(course.lessons.iter().map(|it| it.name.clone()));
        names.extend(course.exercises().map(|it| it.name.clone()));
    }
    let kit = Kit::prepare(&course)?;
    let test_subject = |name: &String| -> Result<(Group, MutantCounts)> {
        let subject = match course.find_exercise(name) {
            Ok(exercise) => Subject::from_exercise(&course, &kit, exercise)?,
            Err(_) => Subject::from_lesson(&course, course.find_lesson(name)?)?,
        };
        let counts = test_mutants(&course, &kit, &subject, !flags.is_empty());
        let counts = counts.with_context(|| subject.name.clone())?;
        let lines = counts.unexplained.concat();
        print!("{}: {}\n{lines}", subject.name, counts.format_summary());
        Ok((subject.group, counts))
    };
    let results = names.iter().par_bridge().map(test_subject);
    let (mut groups, mut total) = (
        BTreeMap::<Group, MutantCounts>::new(),
        MutantCounts::default(),
    );
    for (group, subject_counts) in results.collect::<Result<Vec<_>>>()? {
        groups.entry(group).or_default().add(&subject_counts);
        total.add(&subject_counts);
    }
    let table = counts::render_table(&groups);
    println!("\n{table}");
    if is_full_run {
        fs_err::write(course.root.join("support/dev/mutants/results.md"), table)?;
    }
    ensure!(
        total.unexplained.is_empty(),
        "some survivors have no reason"
    );
    Ok(())
}

fn test_mutants(
    course: &Course,
    kit: &Kit,
    subject: &Subject,
    skip_caught: bool,
) -> Result<MutantCounts> {
    let cache_directory = course.root.join("target/mutants");
    fs_err::create_dir_all(&cache_directory)?;
    let cache_file = cache_directory.join(format!("{}.json", subject.name));
    let cached: BTreeMap<u64, Outcome> = match skip_caught && cache_file.exists() {
        true => serde_json::from_slice(&fs_err::read(&cache_file)?)?,
        false => BTreeMap::new(),
    };
    let compute_key = |mutant: &Mutant| {
        let text = subject.sources.0.get(&mutant.file);
        BuildHasherDefault::<DefaultHasher>::new().hash_one((&mutant.name, text))
    };
    let mut outcomes: Vec<Outcome> = (subject.mutants.iter())
        .map(|it| {
            cached
                .get(&compute_key(it))
                .copied()
                .unwrap_or(Outcome::Survived)
        })
        .collect();
    for program in &subject.programs {
        let carries = |file: &String| program.sources.0.get(file) == subject.sources.0.get(file);
        let mut survivors: Vec<_> = subject.mutants.iter().zip(&mut outcomes).collect();
        survivors
            .retain(|(mutant, outcome)| **outcome == Outcome::Survived && carries(&mutant.file));
        if !survivors.is_empty() {
            let directory = tempfile::tempdir_in(&cache_directory)?;
            let mut runner = MutantRunner::start(kit, program, directory.path())?;
            for (mutant, outcome) in survivors {
                *outcome = runner.test_mutant(mutant)?;
            }
        }
    }
    let cached: BTreeMap<u64, &Outcome> = subject
        .mutants
        .iter()
        .map(compute_key)
        .zip(&outcomes)
        .collect();
    fs_err::write(cache_file, serde_json::to_vec(&cached)?)?;

    let mut counts = MutantCounts::default();
    for (mutant, outcome) in subject.mutants.iter().zip(outcomes) {
        let (name, text) = (&mutant.name, subject.sources.get_file(&mutant.file)?);
        match outcome {
            Outcome::Unviable => {}
            Outcome::Caught => counts.caught += 1,
            Outcome::Survived if subject.reasons.contains_key(name) => counts.explained += 1,
            Outcome::Survived => {
                let (number, line) = (mutant.line, text.lines().nth(mutant.line - 1));
                let line = line.unwrap_or_default().trim();
                (counts.unexplained).push(format!("  {name:?}\n      {number}: {line}\n"));
            }
        }
    }
    Ok(counts)
}
