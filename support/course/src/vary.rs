//! Varies a scenario, so that only the rule can pass it and a remembered answer cannot.

use anyhow::{Context, Result};
use engine_core::Key;
use engine_core::map::{TypedMap, WALL};
use engine_core::scenario::Scenario;
use engine_core::script::Input;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use sha2::{Digest, Sha256};

/// One for each way to mirror a map: not at all, across, down, and both.
const VARIATION_COUNT: usize = 4;
/// The thickest wall that is added on one side.
const MAX_MARGIN: usize = 3;
const SEED_COUNT: u64 = 1_000_000;
/// A size grows in twos, so that an odd one stays odd.
const SIZE_INCREMENTS: [u32; 3] = [0, 2, 4];
/// A random walk is this many straight runs, each of up to as many steps.
const RUN_COUNT: usize = 4;
pub const ARROWS: [Key; 4] = [Key::Left, Key::Right, Key::Up, Key::Down];

/// A way in which an exercise lets its scenarios differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variation {
    /// More wall above and to the left, which moves every coordinate.
    Shift,
    /// More wall below and to the right.
    Pad,
    /// The map and the arrow keys flipped.
    Mirror,
    /// Another seed.
    Reseed,
    /// A larger `size:`, in a scenario that has one.
    Resize,
    /// A random walk before the script.
    Wander,
}

impl Variation {
    /// The kinds that keep a scenario's course of events. An exercise must ask for the others.
    pub fn list_defaults() -> Vec<Variation> {
        vec![Self::Shift, Self::Pad, Self::Mirror, Self::Reseed]
    }
}

pub type SeededRng = Xoshiro256PlusPlus;

/// A generator whose values depend on all parts of `key`, and on nothing else.
pub fn create_rng(key: &[&str]) -> SeededRng {
    SeededRng::from_seed(Sha256::digest(key.join("\0")).into())
}

/// A seed for a scenario, short enough to type.
pub fn pick_seed(rng: &mut SeededRng) -> u64 {
    rng.random_range(0..SEED_COUNT)
}

/// The scenario as written, then its variations, no two alike.
pub fn create_variations(
    written: &Scenario,
    kinds: &[Variation],
    mut rng: SeededRng,
) -> Result<Vec<Scenario>> {
    let rows = written.map.as_ref().map(TypedMap::rows).transpose()?;
    let mut plain = written.clone();
    plain.map = rows.as_deref().map(TypedMap::from_rows);
    let mut scenarios = vec![plain];
    for number in 0..VARIATION_COUNT {
        let mut varied = written.clone();
        if kinds.contains(&Variation::Reseed) {
            varied.seed = pick_seed(&mut rng);
        }
        if let Some(mut rows) = rows.clone() {
            if kinds.contains(&Variation::Mirror) {
                mirror_map(
                    &mut rows,
                    &mut varied.keys,
                    number & 1 == 1,
                    number & 2 == 2,
                );
            }
            let mut pick_margin = |kind| match kinds.contains(&kind) {
                true => (
                    rng.random_range(1..=MAX_MARGIN),
                    rng.random_range(0..=MAX_MARGIN),
                ),
                false => (0, 0),
            };
            let (shift, pad) = (pick_margin(Variation::Shift), pick_margin(Variation::Pad));
            add_margins(&mut rows, &mut varied.keys, shift, pad);
            varied.map = Some(TypedMap::from_rows(&rows));
        }
        if kinds.contains(&Variation::Resize) {
            increase_size(&mut varied, &mut rng)?;
        }
        if kinds.contains(&Variation::Wander) {
            varied.keys.splice(..0, create_random_walk(&mut rng));
        }
        if !scenarios.contains(&varied) {
            scenarios.push(varied);
        }
    }
    Ok(scenarios)
}

fn increase_size(scenario: &mut Scenario, rng: &mut SeededRng) -> Result<()> {
    if let Some(size) = scenario.options.get_mut("size") {
        let written: u16 = size.parse().context("`size:` must be a number to vary")?;
        let increment = SIZE_INCREMENTS[rng.random_range(0..SIZE_INCREMENTS.len())];
        *size = (u32::from(written) + increment).to_string();
    }
    Ok(())
}

fn create_random_walk(rng: &mut SeededRng) -> Vec<Input> {
    let create_run = |_| {
        let arrow = ARROWS[rng.random_range(0..ARROWS.len())];
        vec![Input::Key(arrow); rng.random_range(1..=RUN_COUNT)]
    };
    (0..RUN_COUNT).flat_map(create_run).collect()
}

fn mirror_map(rows: &mut [Vec<char>], keys: &mut [Input], flips_x: bool, flips_y: bool) {
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    if flips_x {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    if flips_y {
        rows.reverse();
    }
    for input in keys {
        *input = match *input {
            Input::Key(Key::Left) if flips_x => Input::Key(Key::Right),
            Input::Key(Key::Right) if flips_x => Input::Key(Key::Left),
            Input::Key(Key::Up) if flips_y => Input::Key(Key::Down),
            Input::Key(Key::Down) if flips_y => Input::Key(Key::Up),
            Input::Key(Key::Letter('a')) if flips_x => Input::Key(Key::Letter('d')),
            Input::Key(Key::Letter('d')) if flips_x => Input::Key(Key::Letter('a')),
            Input::Key(Key::Letter('w')) if flips_y => Input::Key(Key::Letter('s')),
            Input::Key(Key::Letter('s')) if flips_y => Input::Key(Key::Letter('w')),
            Input::Click { x, y } => Input::Click {
                x: if flips_x { width - 1 - x } else { x },
                y: if flips_y { height - 1 - y } else { y },
            },
            other => other,
        };
    }
}

/// Adds columns and rows of wall. Outside the map is wall already, so no rule sees a difference.
fn add_margins(
    rows: &mut Vec<Vec<char>>,
    keys: &mut [Input],
    (left, top): (usize, usize),
    (right, bottom): (usize, usize),
) {
    let width = left + rows[0].len() + right;
    for row in rows.iter_mut() {
        row.splice(..0, vec![WALL; left]);
        row.resize(width, WALL);
    }
    rows.splice(..0, vec![vec![WALL; width]; top]);
    rows.resize(rows.len() + bottom, vec![WALL; width]);
    for input in keys {
        if let Input::Click { x, y } = input {
            (*x, *y) = (*x + left as i32, *y + top as i32);
        }
    }
}

#[test]
fn a_scenario_without_a_map_varies_in_size_and_walk() {
    use std::collections::BTreeSet;

    let written = Scenario::parse("size: 5\nkeys: f wait").unwrap();
    let kinds = [Variation::Resize, Variation::Wander];
    let (mut sizes, mut scripts) = (BTreeSet::new(), BTreeSet::new());
    for secret in ["a", "b", "c", "d", "e"] {
        for varied in create_variations(&written, &kinds, create_rng(&[secret])).unwrap() {
            assert!(varied.keys.ends_with(&written.keys));
            sizes.insert(varied.options["size"].clone());
            scripts.insert(engine_core::script::write(&varied.keys));
        }
    }
    assert_eq!(Vec::from_iter(sizes), ["5", "7", "9"]);
    assert_eq!(scripts.len(), 1 + 5 * 4);
}
