//! Lessons that must print the same frames, compared at every step of seeded random games.

use engine::printed::Printed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rocks_tests::capture_frames;

const ROBOT_KEYS: &str = "left right up down wait wait t enter";
const DUNGEON_KEYS: &str = "left right up down left right up down wait enter 1ms 400ms 900ms 3s";

struct RandomGame {
    seed: u64,
    keys: Vec<&'static str>,
    map: Option<tempfile::NamedTempFile>,
}

impl RandomGame {
    /// One game in five is on the lesson's own map. The others are on small, dense maps.
    fn generate(seed: u64, words: &'static str, glyphs: &str) -> RandomGame {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let words: Vec<&str> = words.split(' ').collect();
        let keys = (0..40).map(|_| *words.choose(&mut rng).unwrap()).collect();
        let map = (!seed.is_multiple_of(5)).then(|| {
            let (width, height) = (rng.random_range(2..16), rng.random_range(1..8));
            let glyphs = glyphs.as_bytes().choose_iter(&mut rng).unwrap();
            let mut cells: Vec<u8> = glyphs.take(width * height).copied().collect();
            cells[rng.random_range(0..width * height)] = b'@';
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, cells.chunks(width).collect::<Vec<_>>().join(&b'\n')).unwrap();
            file
        });
        RandomGame { seed, keys, map }
    }

    fn play_lesson(&self, lesson: &str) -> Vec<Printed> {
        let (seed, keys) = (self.seed.to_string(), self.keys.join(" "));
        let mut flags = vec!["--every-step", "--seed", &seed, "--keys", &keys];
        if let Some(map) = &self.map {
            flags.extend(["--map", map.path().to_str().unwrap()]);
        }
        let all_frames = capture_frames(lesson, &flags);
        assert_eq!(all_frames.len(), self.keys.len() + 1);
        all_frames
    }
}

/// Returns all frames, so that the caller can assert which states the games reached.
fn assert_same_frames(lessons: [&str; 2], words: &'static str, glyphs: &str) -> Vec<Printed> {
    let mut all_frames = Vec::new();
    for seed in 0..300 {
        let game = RandomGame::generate(seed, words, glyphs);
        let [old, new] = lessons.map(|lesson| game.play_lesson(lesson));
        for (step, (old, new)) in old.iter().zip(&new).enumerate() {
            assert!(old == new, "game {seed}, step {step}:\n{old}\n{new}");
        }
        all_frames.extend(new);
    }
    all_frames
}

fn has_status_value(all_frames: &[Printed], name: &str, value: &str) -> bool {
    all_frames
        .iter()
        .any(|frame| frame.value(name) == Some(value))
}

#[test]
fn the_robot_list_and_the_robot_map_print_the_same_frames() {
    let all_frames =
        assert_same_frames(["07-levels", "08-entities"], ROBOT_KEYS, "#*rr............");
    assert!(
        has_status_value(&all_frames, "state", "dead")
            && has_status_value(&all_frames, "level", "2")
    );
}

#[test]
fn the_table_and_the_nested_conditions_print_the_same_frames() {
    let all_frames = assert_same_frames(["12-keys", "13-arbiter"], DUNGEON_KEYS, "#mm%kkco.......");
    assert!(
        has_status_value(&all_frames, "state", "dead")
            && has_status_value(&all_frames, "keys", "3")
    );
    // An `X` shows only where a dead monster kept the killer out of the player's tile.
    assert!(
        all_frames
            .iter()
            .any(|frame| frame.rows.concat().contains('X'))
    );
}

#[test]
fn light_changes_no_rule() {
    for seed in 0..60 {
        let mut game = RandomGame::generate(seed, DUNGEON_KEYS, "#mbT%kkc..............>");
        game.keys.retain(|&key| key != "enter");
        game.keys.insert(0, "tab");
        assert!(
            game.play_lesson("16-battle")[1..] == game.play_lesson("17-light")[1..],
            "game {seed}"
        );
    }
}

#[test]
fn splitting_a_time_step_changes_no_frame() {
    for seed in 0..60 {
        let mut game =
            RandomGame::generate(seed, "left right up down 1s", "#mbT%kkc..............");
        game.keys.push("wait");
        let expected = game.play_lesson("16-battle").pop();
        let split_time = |key| match key {
            "1s" => vec!["16ms", "483ms", "1ms", "500ms"],
            _ => vec![key],
        };
        game.keys = game.keys.iter().copied().flat_map(split_time).collect();
        assert_eq!(game.play_lesson("16-battle").pop(), expected, "game {seed}");
    }
}
