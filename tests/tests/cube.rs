//! End-to-end tests of the cube's lessons: their sizes, their nets and their window.

use rocks_tests::{Display, capture_frames, create_lesson_command, run_command, wait_until};
use std::collections::BTreeSet;
use std::fs;

const MAZE_LESSONS: [&str; 3] = ["18-maze", "20-cube-maze", "21-cube-chase"];

#[test]
fn an_invalid_size_is_rejected_with_the_valid_range() {
    let assert_rejected = |name, size, expected_message| {
        let output = run_command(create_lesson_command(name).args(["--keys", "", "--size", size]));
        assert_eq!(
            output
                .assert_status(2)
                .assert_contains(expected_message)
                .out,
            ""
        );
    };
    for name in MAZE_LESSONS {
        for size in ["3", "6", "501", "-5", "nine", "", "99999999999999999999"] {
            assert_rejected(name, size, "use an odd number from 5 to 499");
        }
    }
    for size in ["2", "0", "500", "4.5"] {
        assert_rejected("19-cube", size, "use a whole number from 3 to 499");
    }
}

#[test]
fn the_largest_cube_prints_its_whole_net() {
    let net = &capture_frames("19-cube", &["--size", "499", "--keys", "up"])[0].rows;
    assert_eq!((net.len(), net[499].len()), (3 * 499, 4 * 499));
    assert_eq!(net.concat().matches('#').count(), 8 * 3);
}

#[test]
fn the_generic_prim_carves_the_flat_mazes_of_lesson_18() {
    for (seed, size) in (0..20).zip((5..).step_by(2)) {
        let (seed, size) = (seed.to_string(), size.to_string());
        let flags = ["--seed", &seed, "--size", &size, "--keys", ""];
        let expected = capture_frames("18-maze", &flags)[0].rows.concat();
        let actual = capture_frames("20-cube-maze", &[&flags[..], &["--flat"]].concat());
        assert_eq!(
            actual[0].rows.concat(),
            expected.replace(['@', '>'], "."),
            "seed {seed}"
        );
    }
}

/// Returns the image that `--picture` writes after the script `keys`.
fn render_picture(name: &str, size: &str, keys: &str) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let flags = ["--size", size, "--keys", keys, "--picture"];
    run_command(create_lesson_command(name).args(flags).arg(file.path())).assert_status(0);
    fs::read(file.path()).unwrap()
}

#[test]
fn the_player_is_visible_on_every_face_and_edge() {
    const PLAYER_SKIN_RGB: [u8; 3] = [0xff, 0xd2, 0xa6];
    for (size, steps) in [("3", 8), ("41", 160)] {
        for arrow in ["right ", "up "] {
            for step_count in (0..steps).step_by(steps / 8) {
                let image = render_picture("19-cube", size, &arrow.repeat(step_count));
                let is_visible = image.windows(3).any(|pixel| pixel == PLAYER_SKIN_RGB);
                assert!(is_visible, "size {size}, {step_count} times {arrow}");
            }
        }
    }
}

#[test]
fn the_cube_rotates_over_time_and_tab_unfolds_it() {
    let render_after = |keys| render_picture("19-cube", "5", keys);
    let (start, settled) = (render_after(""), render_after("right right"));
    let rotating = render_after("16ms right right 16ms 16ms");
    assert!(rotating != settled && rotating != render_after("16ms right right"));
    assert!(render_after("16ms right right 2s") == settled);
    assert!(render_after("tab") != start && render_after("tab tab") == start);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn an_arrow_key_in_the_window_circles_the_cube() {
    let directory = tempfile::tempdir().unwrap();
    let record = directory.path().join("play.txt");
    let display = Display::start();
    let mut game = create_lesson_command("19-cube");
    let (mut game, window) =
        display.launch_game(game.args(["--size", "4", "--record"]).arg(&record));
    let first = display.capture_window(&window);
    display.run_xdotool(&["key", "Up", "Up", "Up"]);
    assert!(wait_until(|| display.capture_window(&window) != first));
    display.run_xdotool(&[&["key"], &["Up"; 9][..], &["Escape"]].concat());
    assert!(game.wait().unwrap().success());

    let flags = ["--every-step", "--scenario", record.to_str().unwrap()];
    let replayed = capture_frames("19-cube", &flags);
    let faces: BTreeSet<_> = replayed.iter().filter_map(|it| it.value("face")).collect();
    assert_eq!(Vec::from_iter(faces), ["back", "bottom", "front", "top"]);
    assert_eq!(replayed.first(), replayed.last());
}
