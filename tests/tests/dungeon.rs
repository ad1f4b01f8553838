//! Invariants of the random dungeons, over a thousand seeds.

use engine::printed::Printed;
use rocks_tests::capture_frames;
use std::collections::{BTreeMap, BTreeSet};

const SEED_COUNT: u64 = 1000;
const MIN_ROOM_SIDE: i32 = 4;

type Cell = (i32, i32);

/// Returns every cell of `frame` that is not a wall.
fn find_open_cells(frame: &Printed) -> BTreeMap<Cell, char> {
    let mut open = BTreeMap::new();
    for (y, row) in (0..).zip(&frame.rows) {
        let glyphs = (0..).zip(row.chars()).filter(|(_, glyph)| *glyph != '#');
        open.extend(glyphs.map(|(x, glyph)| ((x, y), glyph)));
    }
    open
}

fn count_glyphs(frame: &Printed, glyphs: &str) -> usize {
    let count_in_row = |row: &String| row.matches(|it| glyphs.contains(it)).count();
    frame.rows.iter().map(count_in_row).sum()
}

/// Whether the player can reach every cell of `open`. Chests and stairs cannot be crossed.
fn is_connected(open: &BTreeMap<Cell, char>) -> bool {
    let (&player, _) = open.iter().find(|(_, glyph)| **glyph == '@').unwrap();
    let (mut reached, mut frontier) = (BTreeSet::from([player]), vec![player]);
    while let Some((x, y)) = frontier.pop() {
        for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            let Some(glyph) = open.get(&next) else {
                continue;
            };
            if reached.insert(next) && !"c>".contains(*glyph) {
                frontier.push(next);
            }
        }
    }
    reached.len() == open.len()
}

/// Whether the cell is in an open square of `MIN_ROOM_SIDE`, and so not in a corridor or on a wall.
fn is_in_a_room(open: &BTreeMap<Cell, char>, (x, y): Cell) -> bool {
    let side = MIN_ROOM_SIDE;
    let square = || (0..side * side).map(|n| (n % side, n / side));
    square()
        .any(|(left, up)| square().all(|(dx, dy)| open.contains_key(&(x - left + dx, y - up + dy))))
}

/// Two entities in one cell would print as one glyph, so the glyphs are counted.
fn assert_valid_start(frame: &Printed, expected_counts: &[(&str, usize)], seed: u64) {
    let open = find_open_cells(frame);
    assert!(is_connected(&open), "seed {seed}:\n{frame}");
    for (&cell, &glyph) in &open {
        assert!(
            glyph == '.' || is_in_a_room(&open, cell),
            "seed {seed}:\n{frame}"
        );
    }
    for &(glyph, expected) in expected_counts {
        assert_eq!(
            count_glyphs(frame, glyph),
            expected,
            "`{glyph}`, seed {seed}:\n{frame}"
        );
    }
}

fn play_script(lesson: &str, seed: u64, keys: &str) -> Vec<Printed> {
    capture_frames(
        lesson,
        &["--every-step", "--seed", &seed.to_string(), "--keys", keys],
    )
}

#[test]
fn keys_and_chests_block_no_path() {
    for seed in 0..SEED_COUNT {
        let expected_counts = [("@", 1), ("m", 5), ("k", 4), ("c", 4)];
        assert_valid_start(&play_script("12-keys", seed, "")[0], &expected_counts, seed);
    }
}

#[test]
fn a_battle_starts_valid_and_living_entities_never_share_a_tile() {
    let mut damaged_game_count = 0;
    for seed in 0..SEED_COUNT {
        let frames = play_script("16-battle", seed, "9s left up 9s right down 9s");
        let expected_counts = [
            ("@", 1),
            ("m", 5),
            ("b", 3),
            ("T", 1),
            ("k", 4),
            ("c", 4),
            (">", 1),
        ];
        assert_valid_start(&frames[0], &expected_counts, seed);
        for frame in &frames {
            let health = ["hp", "monsters"]
                .map(|name| frame.value(name).unwrap())
                .join(" ");
            let living_count = health.split(' ').filter(|&points| points != "0").count();
            assert_eq!(
                count_glyphs(frame, "@mbT"),
                living_count,
                "seed {seed}:\n{frame}"
            );
        }
        damaged_game_count += u64::from(frames.last().unwrap().value("hp") != Some("5"));
    }
    assert!(
        damaged_game_count > SEED_COUNT / 10,
        "the player took damage in only {damaged_game_count} games"
    );
}
