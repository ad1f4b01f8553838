//! Marks one submission: has the grader mark each source, and decides each exercise's status.

use crate::collect::download::{Upload, unpack_uploads};
use crate::collect::identify::{IdentifiedWork, Source, identify_work};
use crate::record::{
    ExerciseMark, FailureReport, Marks, NOTHING_SUBMITTED, Note, NoteKind, RuleResult,
    SourceResult, Status, round_points, sum_points,
};
use crate::resolved::{ResolvedAssignment, ResolvedExercise};
use crate::text::{replace_control_characters, to_single_line};
use anyhow::Result;
use course::cache::Cache;
use course::hash::hash_value;
use course::work::WorkFiles;
use course::{Course, Exercise};
use engine_core::art::Sheet;
use grader::{Grader, Kit, Outcome, TimeoutPolicy, Verdict, Work, explain};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The number of distinct sources that are built for one exercise of one submission.
const MAX_SOURCES: usize = 4;
const MAX_BUILD_ERROR_LINES: usize = 80;

pub struct Marker<'a> {
    course: &'a Course,
    cache: &'a Cache,
    assignment: &'a ResolvedAssignment,
    scratch_directory: &'a Path,
    exercises: Vec<PreparedExercise<'a>>,
    source_count: AtomicUsize,
    built_count: AtomicUsize,
}

struct PreparedExercise<'a> {
    resolved: &'a ResolvedExercise,
    exercise: &'a Exercise,
    grader: Grader<'a>,
    sheet: Sheet,
    /// The hash of the rules and the cases.
    cache_key: String,
}

impl<'a> Marker<'a> {
    pub fn new(
        course: &'a Course,
        kit: &'a Kit,
        cache: &'a Cache,
        assignment: &'a ResolvedAssignment,
        scratch_directory: &'a Path,
    ) -> Result<Marker<'a>> {
        let prepare_exercise = |resolved: &'a ResolvedExercise| {
            let exercise = course.find_exercise(&resolved.name)?;
            Ok(PreparedExercise {
                resolved,
                exercise,
                grader: Grader::new(course, kit, exercise, resolved.cases.clone()),
                sheet: course.find_lesson_of(exercise)?.read_sheet()?,
                cache_key: hash_value(&(format!("{:?}", exercise.rules), &resolved.cases))?,
            })
        };
        let exercises = assignment.exercises.iter().map(prepare_exercise);
        Ok(Marker {
            course,
            cache,
            assignment,
            scratch_directory,
            exercises: exercises.collect::<Result<_>>()?,
            source_count: AtomicUsize::new(0),
            built_count: AtomicUsize::new(0),
        })
    }

    /// The number of sources so far that were not in the cache, and the number of all.
    pub fn count_sources(&self) -> (usize, usize) {
        (
            self.built_count.load(Ordering::Relaxed),
            self.source_count.load(Ordering::Relaxed),
        )
    }

    /// Without any `uploads`, the marks have no note: the roster knows why there are none.
    pub fn mark_submission(&self, uploads: &[(String, Upload)]) -> Marks {
        let contents = unpack_uploads(uploads, self.scratch_directory);
        let work = identify_work(self.course, &self.assignment.list_names(), contents);
        let mut notes = work.notes.clone();
        let exercises = self.exercises.iter();
        let exercises =
            Vec::from_iter(exercises.map(|it| self.mark_exercise(it, &work, &mut notes)));

        let missing = exercises.iter().filter(|it| it.status == Status::Missing);
        let missing = Vec::from_iter(missing.map(|it| it.exercise.as_str()));
        let scores = Vec::from_iter(exercises.iter().filter_map(|it| it.score));
        if !missing.is_empty() && !uploads.is_empty() {
            let text = match missing.len() == exercises.len() {
                true => NOTHING_SUBMITTED.into(),
                false => format!("no work for {}, which earns 0", missing.join(", ")),
            };
            notes.push(Note::new(NoteKind::Missing, text));
        }
        let is_decided = !scores.is_empty() && scores.len() + missing.len() == exercises.len();
        Marks {
            total: is_decided.then(|| sum_points(scores.into_iter())),
            max: self.assignment.sum_points(),
            notes,
            exercises,
        }
    }

    fn mark_exercise(
        &self,
        prepared: &PreparedExercise,
        work: &IdentifiedWork,
        notes: &mut Vec<Note>,
    ) -> ExerciseMark {
        let name = &prepared.exercise.name;
        let sources = &work.sources[name];
        let results = sources
            .iter()
            .take(MAX_SOURCES)
            .map(|it| self.mark_source(prepared, it));
        let results: Result<Vec<SourceResult>> = results.collect();
        let status = match results.as_deref() {
            Err(error) => {
                let text = format!("{name} could not be marked: {error:#}");
                notes.push(Note::new(NoteKind::GraderFault, text));
                Status::GraderFault
            }
            Ok([]) if work.has_unexplained_files() => Status::Undecided,
            Ok([]) => Status::Missing,
            Ok([only]) if only.build_error.is_some() && sources[0].is_incomplete => {
                Status::Undecided
            }
            Ok([_]) => Status::Marked,
            Ok(results @ [first, ..]) => {
                let scores = results
                    .iter()
                    .map(|it| format!("{} earns {}", it.path, it.score));
                let (count, scores) = (sources.len(), Vec::from_iter(scores).join("; "));
                let text = format!("{name} was handed in {count} ways: {scores}");
                notes.push(Note::new(NoteKind::Duplicate, text));
                match count == results.len() && results.iter().all(|it| it.score == first.score) {
                    true => Status::Marked,
                    false => Status::Undecided,
                }
            }
        };
        let results = results.unwrap_or_default();
        ExerciseMark {
            exercise: name.clone(),
            status,
            score: (status == Status::Marked).then(|| results[0].score),
            max: prepared.resolved.points,
            sources: results,
        }
    }

    fn mark_source(&self, prepared: &PreparedExercise, source: &Source) -> Result<SourceResult> {
        self.source_count.fetch_add(1, Ordering::Relaxed);
        let sha256 = source.files.compute_hash();
        let (build_error, rules) =
            self.cache
                .get_or_compute(&(&prepared.cache_key, &sha256), || {
                    self.built_count.fetch_add(1, Ordering::Relaxed);
                    prepared.describe_verdict(self.run_grader(prepared, &source.files)?)
                })?;
        // Each rule has an equal share of the points.
        let passed_count = rules.iter().filter(|rule| rule.passed).count();
        Ok(SourceResult {
            path: to_single_line(&source.path),
            sha256,
            score: round_points(
                prepared.resolved.points * passed_count as f64 / rules.len() as f64,
            ),
            build_error,
            rules,
        })
    }

    fn run_grader(&self, prepared: &PreparedExercise, files: &WorkFiles) -> Result<Verdict> {
        let directory = tempfile::tempdir_in(self.scratch_directory)?;
        prepared.grader.mark(
            Work::new(files.clone(), directory.path()),
            TimeoutPolicy::TryEveryRule,
        )
    }
}

impl PreparedExercise<'_> {
    /// The build error, if there is one, and the result of each rule.
    fn describe_verdict(&self, verdict: Verdict) -> Result<(Option<String>, Vec<RuleResult>)> {
        let mut results = Vec::from_iter(self.exercise.rules.iter().map(|rule| RuleResult {
            rule: rule.name.clone(),
            passed: false,
            failure: None,
        }));
        let verdicts = match verdict {
            Verdict::Marked { rules, .. } => rules,
            Verdict::BuildFailed(error) => {
                let lines = Vec::from_iter(error.lines().take(MAX_BUILD_ERROR_LINES));
                return Ok((Some(replace_control_characters(&lines.join("\n"))), results));
            }
        };
        for (result, verdict) in results.iter_mut().zip(verdicts) {
            result.passed = verdict.passed();
            if let Outcome::Failed(failure) = verdict.outcome {
                result.failure = Some(FailureReport {
                    explanation: replace_control_characters(&explain::describe_failure(
                        &failure,
                        &self.sheet,
                    )?),
                    scenario: failure.case.scenario,
                });
            }
        }
        Ok((None, results))
    }
}
