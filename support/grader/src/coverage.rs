//! Describes what each step of a play reaches, and selects the plays that reach the most.

use engine_core::map::PLAYER;
use engine_core::printed::Printed;
use engine_core::script::Input;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Steps beyond this index, and repetitions beyond this count, are not told apart.
const MAX_COUNT: usize = 8;

/// One thing that a step can reach, such as a blow while `hp` is 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feature {
    /// The hash of the kind of feature, such as the effects that occur at each value of `hp`.
    class: u64,
    value: u64,
}

/// The features of each step. `origin` names the scenario that the play is derived from.
pub fn extract_features(origin: &str, inputs: &[Input], frames: &[Printed]) -> Vec<Vec<Feature>> {
    let mut effects = Vec::new();
    let mut steps = Vec::new();
    for (index, (input, [before, after])) in inputs.iter().zip(frames.array_windows()).enumerate() {
        let (effect, input) = (hash_effect(before, after), input.to_string());
        let repetition_count = effects.iter().filter(|earlier| **earlier == effect).count();
        let surroundings = compute_hash((list_neighbours(before), &input));
        let mut features = vec![
            create_feature("input", (effect, &input)),
            create_feature("origin", (effect, origin)),
            create_feature("index", (effect, index.min(MAX_COUNT))),
            create_feature(
                "surroundings at index",
                (surroundings, index.min(MAX_COUNT)),
            ),
            create_feature("repetition", (effect, repetition_count.min(MAX_COUNT))),
            create_feature("sequence", (effect, effects.last())),
            create_feature("surroundings", surroundings),
            create_feature("status", &after.status),
        ];
        let changes = list_status_changes(before, after)
            .map(|(name, value)| (name, before.value(name), value));
        let transition = compute_hash(Vec::from_iter(changes));
        for (name, value) in &before.status {
            features.push(create_feature(("transition at", name), (value, transition)));
            features.push(create_feature(("effect at", name), (value, effect)));
            features.push(create_feature(
                ("change of", name),
                (value, after.value(name)),
            ));
        }
        effects.push(effect);
        steps.push(features);
    }
    steps
}

/// Greedily picks up to `max_count` of `candidates` by the features that they add to `covered`.
///
/// Every class has the same total weight, so that a rare hit point count outweighs one of many
/// positions. Returns the candidates' indices, the most useful first.
pub fn select_candidates(
    candidates: &[BTreeSet<Feature>],
    covered: &HashSet<Feature>,
    max_count: usize,
) -> Vec<usize> {
    let mut holders: HashMap<Feature, Vec<usize>> = HashMap::new();
    for (index, features) in candidates.iter().enumerate() {
        for feature in features.iter().filter(|feature| !covered.contains(feature)) {
            holders.entry(*feature).or_default().push(index);
        }
    }
    let mut class_sizes: HashMap<u64, u64> = HashMap::new();
    for feature in holders.keys() {
        *class_sizes.entry(feature.class).or_default() += 1;
    }
    // Integers, so that the order of additions cannot change the result.
    let get_weight = |feature: &Feature| (1 << 32) / class_sizes[&feature.class];
    let mut scores = vec![0_u64; candidates.len()];
    for (feature, indices) in &holders {
        indices
            .iter()
            .for_each(|&index| scores[index] += get_weight(feature));
    }
    let mut selected = Vec::new();
    while selected.len() < max_count
        && let Some(best) = (0..scores.len())
            .filter(|&index| scores[index] > 0)
            .max_by_key(|&index| scores[index])
    {
        selected.push(best);
        for feature in &candidates[best] {
            for index in holders.remove(feature).unwrap_or_default() {
                scores[index] -= get_weight(feature);
            }
        }
    }
    selected
}

/// What a step did, without where: which glyphs replaced which, and which status values changed.
fn hash_effect(before: &Printed, after: &Printed) -> u64 {
    let changed_rows = before
        .rows
        .iter()
        .zip(&after.rows)
        .filter(|(old, new)| old != new);
    let cells = changed_rows.flat_map(|(old, new)| old.chars().zip(new.chars()));
    let replacements: BTreeSet<(char, char)> = cells.filter(|(old, new)| old != new).collect();
    let changed_names = list_status_changes(before, after).map(|(name, _)| name);
    compute_hash((replacements, Vec::from_iter(changed_names)))
}

/// The status values that a step changed, each as its name and its new value.
pub fn list_status_changes<'a>(
    before: &'a Printed,
    after: &'a Printed,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let status = after
        .status
        .iter()
        .map(|(name, value)| (name.as_str(), value.as_str()));
    status.filter(|(name, value)| before.value(name) != Some(value))
}

/// The glyphs left of, right of, above and below the player, if the frame shows one.
fn list_neighbours(frame: &Printed) -> Option<[Option<char>; 4]> {
    let y = frame.rows.iter().position(|row| row.contains(PLAYER))?;
    let x = frame.rows[y].chars().position(|glyph| glyph == PLAYER)?;
    let get_glyph = |(dx, dy)| {
        frame
            .rows
            .get(y.checked_add_signed(dy)?)?
            .chars()
            .nth(x.checked_add_signed(dx)?)
    };
    Some([(-1, 0), (1, 0), (0, -1), (0, 1)].map(get_glyph))
}

fn create_feature(class: impl Hash, value: impl Hash) -> Feature {
    Feature {
        class: compute_hash(class),
        value: compute_hash(value),
    }
}

fn compute_hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
