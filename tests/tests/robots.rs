//! Invariants at every step of the robots game, over seeded random maps and scripts.

use engine::printed::Printed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rocks_tests::capture_frames;
use std::collections::BTreeSet;

const GAME_COUNT: u64 = 150;
const KEYS: [&str; 5] = ["left", "right", "up", "down", "wait"];

type Cell = (i32, i32);

/// Checks `property` on each pair of consecutive frames, and describes the first game that violates it.
fn find_counterexample(lesson: &str, property: fn(&Printed, &Printed) -> bool) -> Option<String> {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("map.txt");
    (0..GAME_COUNT).find_map(|seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let keys: Vec<&str> = (0..25).map(|_| KEYS[rng.random_range(0..5)]).collect();
        let (seed_text, keys) = (seed.to_string(), keys.join(" "));
        let mut flags = vec!["--every-step", "--seed", &seed_text, "--keys", &keys];
        if seed % 5 != 0 {
            std::fs::write(&file, generate_map(lesson, &mut rng)).unwrap();
            flags.extend(["--map", file.to_str().unwrap()]);
        }
        let printed = capture_frames(lesson, &flags);
        let pair = printed
            .windows(2)
            .find(|pair| !property(&pair[0], &pair[1]))?;
        Some(format!("{lesson}, game {seed}:\n{}\n{}", pair[0], pair[1]))
    })
}

/// Returns a dense map with interior walls and no border.
fn generate_map(lesson: &str, rng: &mut Xoshiro256PlusPlus) -> String {
    let glyphs = if lesson < "04" {
        &b"#*........"[..]
    } else {
        b"#*rrr..............."
    };
    let (width, height) = (rng.random_range(2..20), rng.random_range(1..12));
    let mut cells: Vec<u8> = (0..width * height)
        .map(|_| glyphs[rng.random_range(0..glyphs.len())])
        .collect();
    cells[rng.random_range(0..width * height)] = b'@';
    String::from_utf8(cells.chunks(width).collect::<Vec<_>>().join(&b'\n')).unwrap()
}

fn find_cells(frame: &Printed, glyphs: &str) -> BTreeSet<Cell> {
    let all = (0..)
        .zip(&frame.rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, it)| (it, (x, y))));
    all.filter(|(glyph, _)| glyphs.contains(*glyph))
        .map(|(_, cell)| cell)
        .collect()
}

/// Whether each robot can be given one step toward the player, or a reason to stand still, so that
/// `before` becomes `after`. It is independent of the scan order and the random numbers.
fn is_one_step_per_robot(before: &Printed, after: &Printed, are_collisions_fatal: bool) -> bool {
    let player = *find_cells(after, "@X").first().unwrap();
    let (robots, rocks, walls) = (
        find_cells(before, "r"),
        find_cells(before, "*"),
        find_cells(before, "#"),
    );
    let (robots_after, rocks_after) = (find_cells(after, "r"), find_cells(after, "*"));
    let died = after.value("state") == Some("dead");
    if before.value("state") != Some("playing")
        || (died && (rocks.contains(&player) || robots.contains(&player)))
    {
        return robots_after == &robots - &BTreeSet::from([player]);
    }
    let list_destinations = |&(x, y): &Cell| -> Vec<Cell> {
        let steps = [
            (x + (player.0 - x).signum(), y),
            (x, y + (player.1 - y).signum()),
        ];
        let mut destinations: Vec<Cell> = steps.into_iter().filter(|&to| to != (x, y)).collect();
        let is_blocked = |to: &Cell| {
            walls.contains(to)
                || (!are_collisions_fatal
                    && (rocks.contains(to) || robots_after.contains(to) || *to == player))
        };
        if destinations.iter().any(is_blocked) {
            destinations.push((x, y));
        }
        destinations
    };
    // Each robot on the new map is one old robot, each new wreck is two, and so is a dead player one.
    let wrecks = &rocks_after - &rocks;
    let mut targets: Vec<Cell> = robots_after
        .iter()
        .chain(&wrecks)
        .chain(&wrecks)
        .copied()
        .collect();
    targets.extend(died.then_some(player));
    let is_fatal_cell = |cell: &Cell| {
        are_collisions_fatal && (rocks_after.contains(cell) || (died && *cell == player))
    };
    let destinations: Vec<Vec<Cell>> = robots.iter().map(list_destinations).collect();
    let can_reach =
        |robot: usize, target_index: usize| destinations[robot].contains(&targets[target_index]);
    let survivors: Vec<usize> = (0..destinations.len())
        .filter(|&robot| !destinations[robot].iter().any(is_fatal_cell))
        .collect();
    // If one matching covers every target, and one covers every robot that cannot have died, a
    // single matching covers both (Mendelsohn and Dulmage).
    rocks.is_subset(&rocks_after)
        && has_complete_matching(targets.len(), destinations.len(), &|target_index, robot| {
            can_reach(robot, target_index)
        })
        && has_complete_matching(
            survivors.len(),
            targets.len(),
            &|survivor_index, target_index| can_reach(survivors[survivor_index], target_index),
        )
}

/// Whether the bipartite graph that `has_edge` defines has a matching of all `left_count` vertices.
fn has_complete_matching(
    left_count: usize,
    right_count: usize,
    has_edge: &dyn Fn(usize, usize) -> bool,
) -> bool {
    fn find_augmenting_path(
        left_index: usize,
        matches: &mut [Option<usize>],
        visited: &mut [bool],
        has_edge: &dyn Fn(usize, usize) -> bool,
    ) -> bool {
        (0..matches.len()).any(|right_index| {
            let is_new = has_edge(left_index, right_index)
                && !std::mem::replace(&mut visited[right_index], true);
            let is_free = is_new
                && matches[right_index].is_none_or(|matched_index| {
                    find_augmenting_path(matched_index, matches, visited, has_edge)
                });
            if is_free {
                matches[right_index] = Some(left_index);
            }
            is_free
        })
    }
    let mut matches = vec![None; right_count];
    (0..left_count).all(|index| {
        find_augmenting_path(index, &mut matches, &mut vec![false; right_count], has_edge)
    })
}

#[test]
fn walls_never_change() {
    for lesson in [
        "02-player",
        "03-rocks",
        "04-robots",
        "05-flag",
        "06-rock-deaths",
        "07-levels",
    ] {
        assert_eq!(
            find_counterexample(lesson, |a, b| find_cells(a, "#") == find_cells(b, "#")),
            None
        );
    }
}

#[test]
fn before_lesson_6_no_robot_vanishes() {
    for lesson in ["04-robots", "05-flag"] {
        assert_eq!(
            find_counterexample(lesson, |a, b| find_cells(a, "r").len()
                == find_cells(b, "r").len()),
            None
        );
    }
}

#[test]
fn in_lesson_5_no_robot_moves_twice() {
    assert_eq!(
        find_counterexample("05-flag", |a, b| is_one_step_per_robot(a, b, false)),
        None
    );
}

#[test]
fn the_same_property_finds_the_bug_of_lesson_4() {
    assert!(find_counterexample("04-robots", |a, b| is_one_step_per_robot(a, b, false)).is_some());
}

#[test]
fn from_lesson_6_no_robot_moves_twice_or_vanishes_except_by_a_rule() {
    for lesson in ["06-rock-deaths", "07-levels"] {
        let counterexample = find_counterexample(lesson, |a, b| is_one_step_per_robot(a, b, true));
        assert!(
            counterexample.is_none(),
            "{}",
            counterexample.unwrap_or_default()
        );
    }
}

#[test]
fn the_score_counts_the_robots_that_died() {
    let is_score_conserved = |a: &Printed, b: &Printed| {
        let get_total = |it: &Printed| {
            it.value("score").unwrap().parse::<usize>().unwrap() + 10 * find_cells(it, "r").len()
        };
        // The `X` may cover a surviving robot.
        get_total(a) == get_total(b)
            || (b.value("state") == Some("dead") && get_total(a) == get_total(b) + 10)
    };
    assert_eq!(find_counterexample("07-levels", is_score_conserved), None);
}
