//! Decides, rule by rule, whether a piece of work does what an exercise asks.

use crate::compare::{Fault, StatusCheck, find_fault, list_wrong_status};
use crate::compiler::{Profile, Work};
use crate::kit::{Build, Kit};
use crate::program::{Play, Program};
use crate::random_plays::shrink;
use crate::solutions::{Consensus, Solutions};
use anyhow::{Result, ensure};
use course::cases::{Case, CaseSet};
use course::{Course, Exercise, Rule};
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub enum Verdict {
    /// The work does not build, for this reason.
    BuildFailed(String),
    Marked {
        /// One for each of the exercise's rules, in their order.
        rules: Vec<RuleVerdict>,
        /// rustc's warnings, which have no effect on the rules.
        warnings: Vec<String>,
    },
}

impl Verdict {
    pub fn passed(&self) -> bool {
        matches!(self, Verdict::Marked { rules, .. } if rules.iter().all(RuleVerdict::passed))
    }
}

pub struct RuleVerdict {
    pub name: String,
    pub outcome: Outcome,
    /// For a rule that passed, the first scenario in which the game wrote to its standard output or
    /// standard error, and what it wrote.
    pub output: Option<(String, String)>,
}

impl RuleVerdict {
    pub fn passed(&self) -> bool {
        matches!(self.outcome, Outcome::Passed)
    }
}

pub enum Outcome {
    Passed,
    Failed(Box<Failure>),
    /// Skipped under [`TimeoutPolicy::SkipRemainingRules`].
    NotTried,
}

/// The first case of a rule that failed.
#[derive(Clone)]
pub struct Failure {
    pub case: Case,
    /// Whether the case is a random play, which is derived from the scenario that it names.
    pub is_random: bool,
    /// Whether the rule must not apply in this case.
    pub must_not: bool,
    pub play: Play,
    pub fault: Fault,
    /// The status values that count against the rule in the wrong frame.
    pub wrong_status: Vec<String>,
    /// The work's own file and line from which a panic in a library was reached.
    pub caller: Option<String>,
}

/// What to do after a run that had to be killed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TimeoutPolicy {
    /// Someone is waiting for the verdict, and each further run may take as long.
    SkipRemainingRules,
    TryEveryRule,
}

/// Marks any number of works on one exercise.
pub struct Grader<'a> {
    course: &'a Course,
    kit: &'a Kit,
    pub exercise: &'a Exercise,
    case_set: CaseSet,
    /// Built when a random play has to be shrunk. `None` in a handout, which has no solutions.
    solutions: OnceLock<Option<Solutions>>,
}

impl<'a> Grader<'a> {
    pub fn new(
        course: &'a Course,
        kit: &'a Kit,
        exercise: &'a Exercise,
        case_set: CaseSet,
    ) -> Grader<'a> {
        Grader {
            course,
            kit,
            exercise,
            case_set,
            solutions: OnceLock::new(),
        }
    }

    /// Builds the work with the exercise's profile, and marks it. An `Err` is never the work's fault.
    pub fn mark(&self, work: Work, policy: TimeoutPolicy) -> Result<Verdict> {
        let work = Work {
            profile: Profile::for_exercise(self.exercise),
            ..work
        };
        let (program, warnings) = match self.kit.compile(&work)? {
            Build::Succeeded { program, warnings } => (program, warnings),
            Build::Failed(reason) => return Ok(Verdict::BuildFailed(reason)),
        };
        let mut rules = self.mark_program(&program, policy)?;
        let first_failure = rules.iter_mut().find_map(|rule| match &mut rule.outcome {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        });
        if let Some(failure) = first_failure {
            failure.caller = self.find_caller(work, failure)?;
        }
        Ok(Verdict::Marked { rules, warnings })
    }

    /// One verdict for each of the exercise's rules.
    pub fn mark_program(
        &self,
        program: &Program,
        policy: TimeoutPolicy,
    ) -> Result<Vec<RuleVerdict>> {
        let session = Session {
            grader: self,
            program,
            cases: self
                .case_set
                .iter()
                .map(|case| (case, OnceLock::new()))
                .collect(),
        };
        self.exercise
            .rules
            .iter()
            .map(|rule| session.mark_rule(rule, policy))
            .collect()
    }

    /// A panic inside a library names the library's file. A backtrace has the work's own.
    fn find_caller(&self, work: Work, failure: &Failure) -> Result<Option<String>> {
        let source_path = work.source_path.display().to_string();
        let location = failure.play.output.rsplit_once(" panicked at ");
        if location.is_none_or(|(_, location)| location.starts_with(&source_path)) {
            return Ok(None);
        }
        // In a directory of its own, so that the next incremental build is not slower.
        let build_directory = work.build_directory.join("backtrace");
        let work = Work {
            profile: Profile::Backtrace,
            build_directory,
            ..work
        };
        let Build::Succeeded { program, .. } = self.kit.compile(&work)? else {
            return Ok(None);
        };
        let backtrace = program.play(&failure.case.scenario)?.output;
        let staged_path = format!(
            "{}",
            std::path::Path::new("source")
                .join(&work.source_path)
                .display()
        );
        let mut locations = backtrace
            .lines()
            .filter_map(|line| line.trim().strip_prefix("at "));
        Ok(locations.find_map(|location| {
            Some(format!(
                "{source_path}{}",
                location.rsplit_once(&staged_path)?.1
            ))
        }))
    }
}

/// The marking of one program. Rules share cases, and each case is played at most once.
struct Session<'a> {
    grader: &'a Grader<'a>,
    program: &'a Program,
    /// The scenarios and their variations, and then the random plays.
    cases: Vec<(&'a Case, OnceLock<Play>)>,
}

impl Session<'_> {
    fn mark_rule(&self, rule: &Rule, policy: TimeoutPolicy) -> Result<RuleVerdict> {
        let indices = self.list_case_indices(rule)?;
        let mut plays = self.cases.iter().filter_map(|(_, play)| play.get());
        let outcome = if policy == TimeoutPolicy::SkipRemainingRules
            && plays.any(|play| play.termination.is_killed())
        {
            Outcome::NotTried
        } else {
            match find_first(&indices, |&index| self.try_case(rule, index).transpose())
                .transpose()?
            {
                Some(failure) if failure.is_random => {
                    Outcome::Failed(Box::new(self.shrink_failure(rule, failure)?))
                }
                Some(failure) => Outcome::Failed(Box::new(failure)),
                None => Outcome::Passed,
            }
        };
        let output = indices.iter().find_map(|&index| {
            let (case, play) = &self.cases[index];
            let play = play.get().filter(|play| !play.output.is_empty())?;
            Some((case.name.clone(), play.output.clone()))
        });
        Ok(RuleVerdict {
            name: rule.name.clone(),
            output: output.filter(|_| matches!(outcome, Outcome::Passed)),
            outcome,
        })
    }

    /// The scenarios as written come first, because the learner has seen them.
    fn list_case_indices(&self, rule: &Rule) -> Result<Vec<usize>> {
        let scripted = &self.grader.case_set.cases;
        let mut indices = Vec::from_iter((0..scripted.len()).filter(|_| rule.is_random));
        for name in rule.scenarios() {
            let previous_count = indices.len();
            indices.extend((0..scripted.len()).filter(|&index| scripted[index].name == *name));
            ensure!(
                indices.len() > previous_count,
                "the scenario `{name}` has no case"
            );
        }
        indices.sort_by_key(|&index| scripted[index].variation);
        indices.extend((scripted.len()..self.cases.len()).filter(|_| rule.is_random));
        Ok(indices)
    }

    fn try_case(&self, rule: &Rule, index: usize) -> Result<Option<Failure>> {
        let is_random = index >= self.grader.case_set.cases.len();
        self.judge_play(rule, self.cases[index].0, self.get_play(index)?, is_random)
    }

    fn get_play(&self, index: usize) -> Result<&Play> {
        let (case, cell) = &self.cases[index];
        if let Some(play) = cell.get() {
            return Ok(play);
        }
        let mut play = self.program.play(&case.scenario)?;
        // A full disk or a missing system library also makes a program exit with an error.
        if !play.termination.is_success() && !play.termination.is_killed() {
            self.grader.kit.check_host_runs(self.program)?;
            play = self.program.play(&case.scenario)?;
        }
        Ok(cell.get_or_init(|| play))
    }

    fn judge_play(
        &self,
        rule: &Rule,
        case: &Case,
        play: &Play,
        is_random: bool,
    ) -> Result<Option<Failure>> {
        let find = |ignored: &BTreeSet<&str>| {
            let get_check = |name: &str| match ignored.contains(name) {
                true => StatusCheck::Ignored,
                false => self.get_status_check(rule, name),
            };
            let fault = find_fault(case, play, &get_check)?;
            let frames = [&case.frames, &play.frames]
                .map(|frames| Printed::parse_all(frames).into_iter().nth(fault.step()));
            let wrong_status = match &frames {
                [Some(expected), Some(actual)] => list_wrong_status(expected, actual, &get_check)
                    .map(String::from)
                    .collect(),
                _ => Vec::new(),
            };
            Some(Failure {
                case: case.clone(),
                is_random,
                must_not: rule.must_not.contains(&case.name),
                play: play.clone(),
                fault,
                wrong_status,
                caller: None,
            })
        };
        Ok(match find(&BTreeSet::new()) {
            Some(failure) if !failure.wrong_status.is_empty() => {
                find(&self.list_charged_status(rule)?)
            }
            failure => failure,
        })
    }

    /// A misspelt name costs the rule that owns it. The lesson's own names belong to the last rule.
    fn get_status_check(&self, rule: &Rule, name: &str) -> StatusCheck {
        let last_rule = self.grader.exercise.rules.last().map(|rule| &rule.name);
        match self.grader.case_set.status_owners.get(name).or(last_rule) == Some(&rule.name) {
            true => StatusCheck::NameAndValue,
            false => StatusCheck::Value,
        }
    }

    /// The values that `rule` ignores, because they are wrong in their own rule's scenarios too.
    fn list_charged_status(&self, rule: &Rule) -> Result<BTreeSet<&str>> {
        let Grader {
            exercise, case_set, ..
        } = self.grader;
        let mut charged = BTreeSet::new();
        if rule.is_random || case_set.status_only_rules.contains(&rule.name) {
            return Ok(charged);
        }
        for (name, owner) in &case_set.status_owners {
            let owner = exercise.rules.iter().find(|rule| rule.name == *owner);
            let Some(owner) =
                owner.filter(|owner| owner.name != rule.name && !rule.status.contains(name))
            else {
                continue;
            };
            for index in self.list_case_indices(owner)? {
                let play = self.get_play(index)?;
                let [expected, actual] = [&self.cases[index].0.frames, &play.frames]
                    .map(|frames| Printed::parse_all(frames));
                let is_wrong = |(expected, actual)| {
                    list_wrong_status(expected, actual, &|_| StatusCheck::Value)
                        .any(|wrong| wrong == name)
                };
                if play.termination.is_killed() || expected.iter().zip(&actual).any(is_wrong) {
                    charged.insert(name.as_str());
                    break;
                }
            }
        }
        Ok(charged)
    }

    /// Cuts a random play after its failing step. With the solutions, also removes earlier inputs.
    fn shrink_failure(&self, rule: &Rule, failure: Failure) -> Result<Failure> {
        let Grader {
            course,
            kit,
            exercise,
            solutions,
            ..
        } = self.grader;
        let (failure, scenario) = truncate_failure(failure)?;
        if failure.play.termination.is_killed() {
            return Ok(failure);
        }
        if solutions.get().is_none() {
            let built = exercise
                .has_solutions()
                .then(|| Solutions::build(course, kit, exercise));
            let _ = solutions.set(built.transpose()?);
        }
        let Some(Some(solutions)) = solutions.get() else {
            return Ok(failure);
        };
        let (name, mut was_killed) = (failure.case.name.clone(), false);
        shrink((failure, scenario), |shorter| {
            // Each further timeout would cost seconds.
            if was_killed {
                return Ok(None);
            }
            let Consensus::Agreed(case) =
                solutions.find_consensus(Case::new(&name, 0, &shorter))?
            else {
                return Ok(None);
            };
            let play = self.program.play(&case.scenario)?;
            was_killed = play.termination.is_killed();
            self.judge_play(rule, &case, &play, true)?
                .map(truncate_failure)
                .transpose()
        })
    }
}

/// Drops the inputs and the frames after the failing step.
fn truncate_failure(mut failure: Failure) -> Result<(Failure, Scenario)> {
    let (mut scenario, step) = (
        Scenario::parse(&failure.case.scenario)?,
        failure.fault.step(),
    );
    scenario.keys.truncate(step);
    failure.case.scenario = scenario.to_string();
    for frames in [&mut failure.case.frames, &mut failure.play.frames] {
        let kept = Printed::parse_all(frames).into_iter().take(step + 1);
        *frames = Vec::from_iter(kept.map(|frame| frame.to_string())).join("\n");
    }
    Ok((failure, scenario))
}

/// The result of `find` for the earliest item that has one. The threads take the items in order,
/// and start none after a result, so that an endless loop is waited for once.
fn find_first<T: Sync, F: Send>(items: &[T], find: impl Fn(&T) -> Option<F> + Sync) -> Option<F> {
    let is_found = AtomicBool::new(false);
    let remaining = items.iter().take_while(|_| !is_found.load(Relaxed));
    let results = remaining
        .enumerate()
        .par_bridge()
        .filter_map(|(index, item)| {
            let result = find(item)?;
            is_found.store(true, Relaxed);
            Some((index, result))
        });
    results
        .min_by_key(|(index, _)| *index)
        .map(|(_, result)| result)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::AtomicUsize;

    #[test]
    fn find_first_returns_the_earliest_result_and_stops_early() {
        let (items, late_call_count) = (Vec::from_iter(0..10_000), AtomicUsize::new(0));
        let result = find_first(&items, |&item| {
            if item >= 70 {
                late_call_count.fetch_add(1, Relaxed);
            }
            (item >= 70).then_some(item)
        });
        assert_eq!(result, Some(70));
        assert!(late_call_count.into_inner() <= rayon::current_num_threads());
        assert_eq!(find_first(&items, |_| None::<u8>), None);
    }
}
