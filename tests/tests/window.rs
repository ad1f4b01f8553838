//! A lesson in a real window.
#![cfg(target_os = "linux")]

use engine::scenario::Scenario;
use engine::script::Input;
use rocks_tests::{Display, build_engine_example, create_lesson_command, run_command, wait_until};
use std::fs;
use std::process::Command;
use std::time::Duration;

const KEYS: [(&str, &str); 8] = [
    ("Left", "left"),
    ("Up", "up"),
    ("d", "right"),
    ("space", "wait"),
    ("Down", "down"),
    ("Right", "right"),
    ("w", "up"),
    ("t", "t"),
];

/// The engine's example that uses raw keys, with the same seed in a window and in a script.
fn create_name_prompt() -> Command {
    let mut command = build_engine_example("name_prompt");
    command.args(["--seed", "0"]);
    command
}

/// The PPM image of the frame after `script`.
fn render_picture(game: &mut Command, script: &str) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    run_command(game.args(["--keys", script, "--picture"]).arg(file.path())).assert_status(0);
    fs::read(file).unwrap()
}

/// Launches `game`, and calls `interact` with its window's id. `interact` has to quit the game.
/// Returns the inputs that the game recorded.
fn record_inputs(display: &Display, game: &mut Command, interact: impl FnOnce(&str)) -> Vec<Input> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut child, window) = display.launch_game(game.arg("--record").arg(file.path()));
    interact(&window);
    assert!(
        wait_until(|| child.try_wait().unwrap().is_some()),
        "the game did not exit"
    );
    assert!(child.wait().unwrap().success());
    Scenario::read(file.path()).unwrap().keys
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn forty_quick_keys_give_the_same_frame_as_the_script() {
    let directory = tempfile::tempdir().unwrap();
    let record_path = directory.path().join("play.txt");
    // Enter after every few keys starts a new game if necessary, so that every key has an effect.
    let keys: Vec<_> = (0..40)
        .map(|n| {
            if n % 6 == 5 {
                ("Return", "enter")
            } else {
                KEYS[n * n % 11 % 8]
            }
        })
        .collect();
    let (typed, words): (Vec<&str>, Vec<&str>) = keys.into_iter().unzip();
    let script = words.join(" ");
    let expected = render_picture(
        create_lesson_command("07-levels").args(["--seed", "11"]),
        &script,
    );

    let display = Display::start();
    let mut game = create_lesson_command("07-levels");
    // minifb crashes on an input method that is not running, unless the engine overrides it.
    game.env("XMODIFIERS", "@im=absent");
    let (mut game, window) =
        display.launch_game(game.args(["--seed", "11", "--record"]).arg(&record_path));
    display.run_xdotool(&[&["key", "--delay", "0"], &typed[..]].concat());

    assert!(
        wait_until(|| display.capture_window(&window) == expected),
        "the pixels differ"
    );
    display.run_xdotool(&["key", "Escape"]);
    assert!(game.wait().unwrap().success());
    let recorded = Scenario::read(&record_path).unwrap();
    assert_eq!(
        (recorded.seed, engine::script::write(&recorded.keys)),
        (11, script)
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn resized_window_is_repainted_in_the_same_colours() {
    let collect_colours = |image: &[u8]| -> std::collections::BTreeSet<Vec<u8>> {
        let pixels = image.splitn(4, |byte| *byte == b'\n').last().unwrap();
        pixels.chunks(3).map(<[u8]>::to_vec).collect()
    };
    let display = Display::start();
    let (mut game, window) =
        display.launch_game(create_lesson_command("04-robots").args(["--seed", "1"]));
    // The briefing's translucent banner has colours that depend on the window's size.
    display.run_xdotool(&["key", "Return"]);
    let expected = render_picture(create_lesson_command("04-robots").args(["--seed", "1"]), "");
    assert!(wait_until(|| display.capture_window(&window) == expected));
    let initial_colours = collect_colours(&expected);

    for (width, height) in [("3", "3"), ("777", "555")] {
        display.run_xdotool(&["windowsize", "--sync", &window, width, height]);
    }
    // Smooth scaling would mix new colours. The only new one is that of the margin.
    let is_unsmoothed = || {
        let image = display.capture_window(&window);
        let mut actual_colours = collect_colours(&image);
        image.starts_with(b"P6\n777 555\n")
            && actual_colours.remove(&engine::paint::BACKGROUND.to_be_bytes()[1..])
            && actual_colours == initial_colours
    };
    assert!(wait_until(is_unsmoothed));
    display.run_xdotool(&["key", "q"]);
    assert!(game.wait().unwrap().success());
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn letter_keys_work_under_russian_and_greek_layouts() {
    for layout in ["ru", "gr"] {
        let display = Display::start();
        run_command(Command::new("setxkbmap").args(["-display", display.name(), layout]))
            .assert_status(0);
        let inputs = record_inputs(&display, &mut create_lesson_command("07-levels"), |_| {
            // The key codes of W, A, S, D and T on a US keyboard.
            display.run_xdotool(&["key", "25", "38", "39", "40", "28", "Escape"]);
        });
        assert_eq!(
            engine::script::write(&inputs),
            "up left down right t",
            "{layout}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn every_quick_click_reaches_the_game_at_its_own_cell() {
    let display = Display::start();
    let inputs = record_inputs(&display, &mut create_name_prompt(), |window| {
        // Only a painted window takes clicks. Its cells are 60 pixels wide.
        let expected = render_picture(&mut create_name_prompt(), "");
        assert!(wait_until(|| display.capture_window(window) == expected));
        for column in 0..12 {
            let x = (column * 60 + 30).to_string();
            display.run_xdotool(&[
                "mousemove",
                "--window",
                window,
                &x,
                "150",
                "mousedown",
                "1",
                "mouseup",
                "1",
            ]);
        }
        display.run_xdotool(&["key", "ctrl+c"]);
    });
    let expected: Vec<_> = (0..12).map(|x| Input::Click { x, y: 2 }).collect();
    assert_eq!(inputs, expected);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn alt_f4_quits_and_f4_alone_does_not() {
    let display = Display::start();
    let inputs = record_inputs(&display, &mut create_lesson_command("02-player"), |_| {
        display.run_xdotool(&["key", "F4", "Left", "alt+F4"]);
    });
    assert_eq!(engine::script::write(&inputs), "left");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn game_with_raw_keys_receives_every_key_as_typed() {
    let display = Display::start();
    let inputs = record_inputs(&display, &mut create_name_prompt(), |window| {
        let keys = "key x Escape W a s d q 1 comma 2 BackSpace";
        display.run_xdotool(&keys.split(' ').collect::<Vec<_>>());
        let expected = render_picture(&mut create_name_prompt(), "W a s d q 1 comma");
        assert!(wait_until(|| display.capture_window(window) == expected));
        // After Enter the game takes standard keys, so Q quits.
        display.run_xdotool(&["key", "Return", "w", "1", "q"]);
    });
    let expected = "x esc W a s d q 1 comma 2 backspace enter up";
    assert_eq!(engine::script::write(&inputs), expected);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn clock_is_stopped_during_the_briefing_and_a_pause() {
    let display = Display::start();
    let inputs = record_inputs(&display, &mut create_lesson_command("24-a-star"), |_| {
        std::thread::sleep(Duration::from_secs(1));
        // `m` starts the game, and the pause follows within the same batch of events.
        display.run_xdotool(&["key", "--delay", "0", "m", "BackSpace"]);
        std::thread::sleep(Duration::from_secs(2));
        display.run_xdotool(&["key", "Escape"]);
    });
    let script = engine::script::write(&inputs);
    assert!(script.starts_with("16ms m"), "{script}");
    let time_steps = inputs.iter().filter_map(|input| match input {
        Input::Time(elapsed) => Some(*elapsed),
        _ => None,
    });
    assert!(
        time_steps.sum::<Duration>() < Duration::from_secs(1),
        "{script}"
    );
}

#[test]
fn first_and_last_word_of_a_long_message_are_both_painted() {
    let render_name = |first: &str, last: &str| {
        let script = format!("{first} {} {last}", "w w w wait ".repeat(50));
        render_picture(&mut create_name_prompt(), &script)
    };
    let original = render_name("o", "o");
    assert!(original != render_name("e", "o"), "the start is cut off");
    assert!(original != render_name("o", "e"), "the end is cut off");
}

fn count_pixels(image: &[u8], colour: u32) -> usize {
    let pixels = image.splitn(4, |byte| *byte == b'\n').last().unwrap();
    pixels
        .chunks(3)
        .filter(|pixel| **pixel == colour.to_be_bytes()[1..])
        .count()
}

#[test]
fn chasers_on_hidden_faces_are_marked() {
    const MARKER_COLOUR: u32 = 0xff4f5e;
    let count_marker_pixels = |name, script| {
        count_pixels(
            &render_picture(&mut create_lesson_command(name), script),
            MARKER_COLOUR,
        )
    };
    assert!(count_marker_pixels("21-cube-chase", "") > 100);
    assert_eq!(
        count_marker_pixels("21-cube-chase", "tab"),
        0,
        "the net hides nothing"
    );
    assert_eq!(
        count_marker_pixels("20-cube-maze", ""),
        0,
        "this cube has no chasers"
    );
}

#[test]
fn lost_mission_is_outlined_in_red() {
    const FAILURE_COLOUR: u32 = 0xff6b6b;
    let map = tempfile::NamedTempFile::new().unwrap();
    // The only ship finishes its route behind the wall, so the player survives and loses.
    fs::write(&map, "#######\n#@#3.a#\n#######\n").unwrap();
    let count_red_pixels = |script| {
        let image = render_picture(
            create_lesson_command("24-a-star")
                .arg("--map")
                .arg(map.path()),
            script,
        );
        count_pixels(&image, FAILURE_COLOUR)
    };
    assert_eq!(count_red_pixels(""), 0);
    assert!(count_red_pixels("20s") > 3000);
}
