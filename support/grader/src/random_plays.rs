//! Generates random plays from an exercise's scenarios, and shrinks one that a program fails.
//!
//! A candidate is a prefix of a scenario, or of an earlier candidate up to a state of interest, followed by
//! random inputs. Candidates are cheap, so many are played and the most varied ones are kept.

use crate::coverage::{Feature, extract_features, list_status_changes, select_candidates};
use crate::solutions::Solutions;
use anyhow::Result;
use course::Exercise;
use course::cases::{Case, RandomPlay};
use course::vary::{ARROWS, SeededRng, Variation, create_rng, pick_seed};
use engine_core::Key;
use engine_core::printed::Printed;
use engine_core::scenario::Scenario;
use engine_core::script::Input;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet, HashSet};

const ROUND_COUNT: usize = 8;
const CANDIDATES_PER_ROUND: usize = 48;
const MAX_RANDOM_INPUTS: usize = 12;
const MAX_KEPT_PLAYS: usize = 32;
/// These bound the time for an exercise with large maps: no round starts after the first is
/// exceeded, and no play is kept after the second.
const MAX_CANDIDATE_FRAME_BYTES: usize = 24_000_000;
const MAX_KEPT_FRAME_BYTES: usize = 2_000_000;
const MAX_SHRINK_ATTEMPTS: usize = 100;

/// A play, before the solution has printed its frames.
#[derive(Clone)]
struct Candidate {
    origin: String,
    scenario: Scenario,
    /// How many of the first inputs are those of the exercise's scenario.
    scripted_count: usize,
}

impl Candidate {
    fn truncate(mut self, input_count: usize) -> Candidate {
        self.scenario.keys.truncate(input_count);
        self.scenario.note.clear();
        self.scripted_count = self.scripted_count.min(input_count);
        self
    }
}

/// The plays so far, and the points in them from which a new candidate can continue.
#[derive(Default)]
struct Corpus {
    /// The exercise's scenarios come first.
    plays: Vec<Candidate>,
    scenario_count: usize,
    seen_features: HashSet<Feature>,
    /// The points, each a play's index and a step, at which a feature was first reached.
    discoveries: Vec<(usize, usize)>,
    /// By status name and value, the points at which the status took that value.
    status_changes: BTreeMap<String, BTreeMap<String, Vec<(usize, usize)>>>,
}

impl Corpus {
    /// Returns the features of the play.
    fn add_play(
        &mut self,
        play: Candidate,
        frames: &[Printed],
        steps: Vec<Vec<Feature>>,
    ) -> BTreeSet<Feature> {
        let index = self.plays.len();
        self.plays.push(play);
        for (step, (features, [before, after])) in
            (1..).zip(steps.iter().zip(frames.array_windows()))
        {
            let previous_count = self.seen_features.len();
            self.seen_features.extend(features);
            if self.seen_features.len() > previous_count {
                self.discoveries.push((index, step));
            }
            for (name, value) in list_status_changes(before, after) {
                let values = self.status_changes.entry(name.into()).or_default();
                values.entry(value.into()).or_default().push((index, step));
            }
        }
        steps.into_iter().flatten().collect()
    }

    /// A prefix to append random inputs to. Picking by status value makes a rare one, such as the
    /// last hit point, as likely a start as a common one.
    fn pick_prefix(&self, exercise: &Exercise, rng: &mut SeededRng) -> Candidate {
        let point = match rng.random_range(0..5) {
            0 => self.discoveries.choose(rng),
            1 | 2 => (self.status_changes.values().choose(rng))
                .and_then(|values| values.values().choose(rng))
                .and_then(|points| points.choose(rng)),
            _ => None,
        };
        if let Some(&(index, step)) = point {
            return self.plays[index].clone().truncate(step);
        }
        let mut play = self.plays[rng.random_range(0..self.scenario_count)].clone();
        if exercise.vary.contains(&Variation::Reseed) {
            play.scenario.seed = pick_seed(rng);
        }
        let input_count = rng.random_range(0..=play.scripted_count);
        play.truncate(input_count)
    }
}

/// The kept plays, and how many others were dropped because the solutions differ on them.
pub fn generate_random_plays(
    exercise: &Exercise,
    solutions: &Solutions,
    cases: &[Case],
    seed: &str,
) -> Result<(Vec<RandomPlay>, usize)> {
    let mut rng = create_rng(&[seed, &exercise.name, "random plays"]);
    let mut corpus = Corpus {
        scenario_count: cases.len(),
        ..Corpus::default()
    };
    for case in cases {
        let (scenario, frames) = (
            Scenario::parse(&case.scenario)?,
            Printed::parse_all(&case.frames),
        );
        let steps = extract_features(&case.name, &scenario.keys, &frames);
        let play = Candidate {
            origin: case.name.clone(),
            scripted_count: scenario.keys.len(),
            scenario,
        };
        corpus.add_play(play, &frames, steps);
    }
    let (vocabulary, scripted_features) = (
        collect_vocabulary(&corpus.plays),
        corpus.seen_features.clone(),
    );

    let (mut plays, mut feature_sets, mut frame_bytes) = (Vec::new(), Vec::new(), 0);
    for _ in 0..ROUND_COUNT {
        let create_candidate = |_| {
            let mut candidate = corpus.pick_prefix(exercise, &mut rng);
            append_random_inputs(&mut candidate.scenario.keys, &vocabulary, &mut rng);
            candidate
        };
        let candidates = Vec::from_iter((0..CANDIDATES_PER_ROUND).map(create_candidate));
        let results = candidates.into_par_iter().map(|candidate| {
            let case =
                solutions.play_reference(Case::new(&candidate.origin, 0, &candidate.scenario))?;
            Ok(case.ok().map(|case| {
                let frames = Printed::parse_all(&case.frames);
                let steps = extract_features(&case.name, &candidate.scenario.keys, &frames);
                (candidate, case, frames, steps)
            }))
        });
        for (candidate, case, frames, steps) in
            results.collect::<Result<Vec<_>>>()?.into_iter().flatten()
        {
            frame_bytes += case.frames.len();
            plays.push(RandomPlay {
                scripted_count: candidate.scripted_count,
                case,
            });
            feature_sets.push(corpus.add_play(candidate, &frames, steps));
        }
        if frame_bytes > MAX_CANDIDATE_FRAME_BYTES {
            break;
        }
    }
    keep_best(solutions, &plays, feature_sets, &scripted_features)
}

/// Selects again without each play that the solutions dispute, so that it displaces no other.
fn keep_best(
    solutions: &Solutions,
    candidates: &[RandomPlay],
    mut feature_sets: Vec<BTreeSet<Feature>>,
    covered: &HashSet<Feature>,
) -> Result<(Vec<RandomPlay>, usize)> {
    let (mut confirmed, mut disputed_count) = (BTreeSet::new(), 0);
    loop {
        let mut frame_bytes = 0;
        let fits = |&index: &usize| {
            let previous_bytes = frame_bytes;
            frame_bytes += candidates[index].case.frames.len();
            previous_bytes < MAX_KEPT_FRAME_BYTES
        };
        let selected = select_candidates(&feature_sets, covered, MAX_KEPT_PLAYS);
        let selected: Vec<usize> = selected.into_iter().take_while(fits).collect();
        let unconfirmed = selected
            .par_iter()
            .filter(|index| !confirmed.contains(*index));
        let results =
            unconfirmed.map(|&index| Ok((index, solutions.confirm(&candidates[index].case)?)));
        let previous_count = disputed_count;
        for (index, is_agreed) in results.collect::<Result<Vec<_>>>()? {
            if is_agreed {
                confirmed.insert(index);
            } else {
                feature_sets[index].clear();
                disputed_count += 1;
            }
        }
        if disputed_count == previous_count {
            let plays = selected.into_iter().map(|index| candidates[index].clone());
            return Ok((plays.collect(), disputed_count));
        }
    }
}

/// The keys and times that the scenarios use, since the task may not define any others.
/// One arrow brings all four.
fn collect_vocabulary(scenarios: &[Candidate]) -> Vec<Input> {
    let arrows = ARROWS.map(Input::Key);
    let mut vocabulary = Vec::new();
    for input in scenarios.iter().flat_map(|play| &play.scenario.keys) {
        match input {
            // A click is valid only on its own scenario's map.
            Input::Click { .. } => {}
            _ if vocabulary.contains(input) => {}
            _ if arrows.contains(input) => vocabulary.extend(arrows),
            _ => vocabulary.push(*input),
        }
    }
    if vocabulary.is_empty() {
        vocabulary.push(Input::Key(Key::Wait));
    }
    vocabulary
}

/// A third of the inputs repeat the last one, so that the player crosses a room or ends a fight.
fn append_random_inputs(inputs: &mut Vec<Input>, vocabulary: &[Input], rng: &mut SeededRng) {
    for _ in 0..rng.random_range(1..=MAX_RANDOM_INPUTS) {
        let repeated = inputs
            .last()
            .copied()
            .filter(|last| vocabulary.contains(last) && rng.random_ratio(1, 3));
        inputs.push(repeated.unwrap_or_else(|| vocabulary[rng.random_range(0..vocabulary.len())]));
    }
}

/// Shortens a failing play. `try_scenario` returns the failure on a shorter scenario, if there is
/// one, and that scenario cut after the failing step.
pub fn shrink<F>(
    (mut failure, mut scenario): (F, Scenario),
    mut try_scenario: impl FnMut(Scenario) -> Result<Option<(F, Scenario)>>,
) -> Result<F> {
    let mut attempt_count = 0;
    'restart: loop {
        // Long runs first. A step and its reverse can only be removed together, at any offset.
        let input_count = scenario.keys.len();
        for run_length in [16, 8, 4, 2, 1]
            .into_iter()
            .filter(|length| *length <= input_count)
        {
            for start in (0..=input_count - run_length).step_by(run_length.div_ceil(2)) {
                attempt_count += 1;
                if attempt_count > MAX_SHRINK_ATTEMPTS {
                    break 'restart;
                }
                let mut shorter = scenario.clone();
                shorter.keys.drain(start..start + run_length);
                if let Some(found) = try_scenario(shorter)? {
                    (failure, scenario) = found;
                    continue 'restart;
                }
            }
        }
        break;
    }
    Ok(failure)
}
