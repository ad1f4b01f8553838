//! A lesson in a pseudo-terminal. Only on Linux can a test take the display away, and read a
//! terminal's settings after its program has ended.
#![cfg(target_os = "linux")]

use rocks_tests::{
    Terminal, TestCourse, build_engine_example, capture_frames, create_lesson_command, wait_until,
};
use std::fs;
use std::process::Command;
use std::time::Duration;

const CTRL_C: &str = "\x03";
const BACKSPACE: &str = "\x7f";

#[test]
fn without_a_display_plays_in_colour_and_restores_the_terminal() {
    let mut terminal = Terminal::start(create_lesson_command("07-levels").args(["--seed", "11"]));
    terminal.wait_for("t teleport");
    assert!(terminal.screen().alternate_screen());
    terminal.send("\x1b[D\x1b[Ad t\x1b[B");

    let expected = &capture_frames(
        "07-levels",
        &["--seed", "11", "--keys", "left up right wait t down"],
    )[0];
    terminal.wait_for(&expected.rows.join("\n"));
    terminal.wait_for("seed: 11");
    let get_colour = |row, column| terminal.screen().cell(row, column).unwrap().fgcolor();
    assert_ne!(
        get_colour(0, 0),
        get_colour(1, 1),
        "wall and floor differ in colour"
    );

    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), 0);
    terminal.assert_restored();
}

#[test]
fn escape_and_ctrl_c_restore_the_terminal() {
    for key in ["\x1b", CTRL_C] {
        let mut terminal = Terminal::start(create_lesson_command("02-player").arg("--terminal"));
        terminal.wait_for("esc quit");
        terminal.send(key);
        assert_eq!(terminal.wait_for_exit(), 0);
        terminal.assert_restored();
    }
}

#[test]
fn a_game_that_panics_or_hangs_restores_the_terminal() {
    let course = TestCourse::acquire();
    course.solve("walk");
    let arms =
        "Key::Tab => panic!(\"on purpose\"),\nKey::Enter => loop { std::thread::park() },\n_ => {}";
    course.edit("my-work/walk/src/game.rs", "_ => {}", arms);
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--target-dir", "../../target"]);
    rocks_tests::run_command(build.current_dir(course.root.join("my-work/walk"))).assert_status(0);
    let start_game = || {
        let mut game = Command::new(course.root.join("target/debug/walk"));
        let terminal = Terminal::start(game.arg("--terminal").env("RUST_BACKTRACE", "0"));
        terminal.wait_for("esc quit");
        terminal
    };

    let mut terminal = start_game();
    terminal.send("\t");
    assert_eq!(terminal.wait_for_exit(), 101);
    terminal.assert_restored();
    terminal.wait_for("on purpose");

    let mut terminal = start_game();
    // The first Enter ends the briefing.
    terminal.send(&format!("\r\r{CTRL_C}"));
    assert_eq!(terminal.wait_for_exit(), 130);
    terminal.assert_restored();
}

/// Waits until the screen no longer contains `text`.
#[track_caller]
fn wait_until_gone(terminal: &Terminal, text: &str) {
    let is_gone = wait_until(|| !terminal.screen().contents().contains(text));
    assert!(is_gone, "{text:?} stays on screen");
}

#[test]
fn every_game_opens_on_its_goal_and_can_be_paused() {
    for name in rocks_tests::open_course()
        .lessons
        .iter()
        .skip(1)
        .map(|lesson| &lesson.name)
    {
        let mut terminal = Terminal::start(&create_lesson_command(name));
        terminal.wait_for_all(&["Press Enter to start", "backspace pause", "esc quit"]);
        let screen = terminal.screen().contents();
        let mut lines_above_prompt = screen
            .lines()
            .rev()
            .skip_while(|line| !line.starts_with("Press Enter to start"));
        let goal = lines_above_prompt.nth(1).unwrap();
        assert!(
            goal.ends_with('.') && goal.contains(char::is_alphabetic),
            "{name}: {goal}"
        );
        terminal.send("\r");
        wait_until_gone(&terminal, goal);
        terminal.send(BACKSPACE);
        terminal.wait_for_all(&["Paused", goal, "Press Enter to resume"]);
        terminal.send("\r");
        wait_until_gone(&terminal, "Paused");
    }
}

#[test]
fn mission_waits_for_the_first_key_and_each_view_lists_its_own_controls() {
    let mut terminal = Terminal::start(&create_lesson_command("24-a-star"));
    terminal.wait_for_all(&["shoot down", "shield: 5", "space fire", "esc quit"]);
    let briefing = terminal.screen().contents();
    assert!(
        !briefing.contains("costs") && !briefing.contains("pilots"),
        "{briefing}"
    );
    std::thread::sleep(Duration::from_secs(2));
    assert_eq!(terminal.screen().contents(), briefing);

    terminal.send("\t");
    terminal.wait_for_all(&["Watch the search", "space step", "c costs"]);
    wait_until_gone(&terminal, "space fire");
}

#[test]
fn mission_is_displayed_as_lost_when_the_ships_get_away() {
    let map = tempfile::NamedTempFile::new().unwrap();
    fs::write(&map, "#######\n#@#3.a#\n#######\n").unwrap();
    let mut terminal = Terminal::start(
        create_lesson_command("24-a-star")
            .arg("--map")
            .arg(map.path()),
    );
    terminal.wait_for("Press Enter to start");
    terminal.send("\r");
    terminal.wait_for_all(&["Mission lost", "Too many got away", "shield: 5"]);
}

#[test]
fn dungeon_status_omits_the_values_for_tests() {
    let terminal = Terminal::start(create_lesson_command("17-light").args(["--seed", "1"]));
    terminal.wait_for_all(&["Find the stairs", "hp: 5", "enter play again", "esc quit"]);
    assert!(!terminal.screen().contents().contains("monsters:"));
    assert!(
        capture_frames("17-light", &["--keys", ""])[0]
            .value("monsters")
            .is_some()
    );
}

#[test]
fn seed_on_screen_replays_the_game_after_a_restart() {
    for name in ["07-levels", "21-cube-chase"] {
        let mut terminal = Terminal::start(create_lesson_command(name).args(["--seed", "7"]));
        terminal.wait_for("seed: 7");
        terminal.send(&" ".repeat(300));
        terminal.wait_for("You died");
        terminal.send("\r");
        let read_seed = || {
            let screen = terminal.screen().contents();
            let line = screen
                .lines()
                .find_map(|line| line.strip_prefix("seed: "))?;
            Some(line.split_once("  ")?.0.to_string()).filter(|seed| seed != "7")
        };
        let mut seed = None;
        assert!(wait_until(|| {
            seed = read_seed();
            seed.is_some()
        }));
        let expected = &capture_frames(name, &["--seed", &seed.unwrap(), "--keys", ""])[0];
        let is_on_screen = || {
            let screen = terminal.screen().contents();
            screen
                .lines()
                .map(str::trim_end)
                .take(expected.rows.len())
                .eq(&expected.rows)
        };
        assert!(
            wait_until(is_on_screen),
            "{name}:\n{}",
            terminal.screen().contents()
        );
    }
}

#[test]
fn game_with_raw_keys_receives_every_key_as_typed() {
    let mut terminal = Terminal::start(&build_engine_example("name_prompt"));
    terminal.wait_for("ctrl-c quit");
    terminal.send("x");
    terminal.wait_for("Your name: x_");
    terminal.send("\x1b");
    terminal.wait_for("Your name: _");
    terminal.send(&format!("Wasd q1,ц2{BACKSPACE}\r"));
    terminal.wait_for_all(&["Hello, Wasd q1,ц!", "esc quit"]);
    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), 0);
}

#[test]
fn letter_keys_work_under_a_russian_layout() {
    let mut terminal = Terminal::start(create_lesson_command("02-player").arg("--terminal"));
    terminal.wait_for("esc quit");
    terminal.send("ффЦывв");
    terminal.send("вв");
    let expected = &capture_frames(
        "02-player",
        &["--keys", "left left up down right right right right"],
    )[0];
    terminal.wait_for(&expected.rows.join("\n"));
    terminal.send("й");
    assert_eq!(terminal.wait_for_exit(), 0);
}

#[test]
fn long_message_wraps_at_a_space() {
    let mut terminal = Terminal::start(&build_engine_example("name_prompt"));
    terminal.wait_for("ctrl-c quit");
    terminal.send(&format!("{}end", "word ".repeat(30)));
    terminal.wait_for(&format!("word\n{}end_", "word ".repeat(12)));
}

#[test]
fn restarted_dungeon_displays_its_new_seed() {
    let map = tempfile::NamedTempFile::new().unwrap();
    fs::write(&map, "#m#\nm@m\n#m#\n").unwrap();
    for name in ["12-keys", "15-hit-points", "17-light"] {
        let mut game = create_lesson_command(name);
        game.args(["--seed", "7", "--map"]).arg(map.path());
        // A socket that does not exist, so that no sound is played.
        game.env(
            "PULSE_SERVER",
            format!("unix:{}.socket", map.path().display()),
        );
        let mut terminal = Terminal::start(&game);
        terminal.wait_for("Press Enter to start");
        terminal.send("\r");
        terminal.wait_for_all(&["You died", "seed: 7  "]);
        terminal.send("\r");
        wait_until_gone(&terminal, "seed: 7  ");
        terminal.wait_for("\nseed: ");
    }
}

#[test]
fn briefing_names_the_glyphs_and_the_ending_takes_one_line() {
    let mut terminal = Terminal::start(create_lesson_command("07-levels").args(["--seed", "7"]));
    terminal.wait_for("* a rock  @ the player  r a robot");
    terminal.send(&" ".repeat(300));
    terminal.wait_for("#\nYou died  Press Enter to play again\nseed: 7");
}
