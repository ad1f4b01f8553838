//! `rocks watch`, driven through one of Linux's pseudo-terminals.
#![cfg(target_os = "linux")]

use rocks_tests::{Display, Terminal, TestCourse, wait_until};
use std::fs;

const ROBOTS: &str = "my-work/move-once/src/robots.rs";
const FIRST_LINE: &str = "    let target = step_toward(pos, player, rng);";

/// Watches the solution of `move-once`, and returns the text of its `robots.rs`.
fn watch_solved(course: &TestCourse) -> (Terminal, String) {
    course.solve("move-once");
    let terminal = Terminal::start(&course.create_command(&["watch", "move-once"]));
    terminal.wait_for("4 of 4");
    (terminal, course.read(ROBOTS))
}

fn insert_loop(solved: &str, body: &str) -> String {
    solved.replace(FIRST_LINE, &format!("loop {{ {body} }}\n{FIRST_LINE}"))
}

#[test]
fn it_follows_saves_through_an_error_a_wrong_map_a_loop_and_a_pass() {
    let course = TestCourse::acquire();
    let (mut terminal, solved) = watch_solved(&course);
    terminal.wait_for("1 of ");

    course.write(
        ROBOTS,
        &solved.replace(FIRST_LINE, &FIRST_LINE.replace("target", "tagret")),
    );
    terminal.wait_for("error[E0425]");
    terminal.wait_for("my-work/move-once/src/robots.rs:");
    terminal.wait_for(" 0 of ");

    // Saved as many editors do it: to another name, and then renamed.
    let draft = "my-work/move-once/src/.robots.rs.tmp";
    course.write(
        draft,
        &solved.replace("set(target, MOVED_ROBOT)", "set(target, ROBOT)"),
    );
    fs::rename(course.root.join(draft), course.root.join(ROBOTS)).unwrap();
    terminal.wait_for("#r....@#    #.r...@#    #....r@# <");
    terminal.send("s");
    terminal.wait_for("robot-moves-once-per-turn, at the start");
    terminal.send("\x1b[C");
    terminal.wait_for("robot-moves-once-per-turn, at step 1 of 1");
    terminal.send("hh");
    terminal.wait_for("Hint 2 of 3");

    course.write(ROBOTS, &insert_loop(&solved, ""));
    terminal.wait_for("endless loop");

    course.write(ROBOTS, &solved);
    terminal.wait_for("4 of 4. Press n");
    terminal.send("n");
    terminal.wait_for("A fast robot (the challenge");
    terminal.send("l");
    terminal.wait_for("✓ move-once");
    terminal.send("\x1b[A\r");
    terminal.wait_for("4 of 4. Press n");

    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), 0);
    terminal.assert_restored();
}

#[test]
fn a_save_or_a_quit_ends_the_check_that_is_running() {
    let course = TestCourse::acquire();
    let (mut terminal, solved) = watch_solved(&course);
    // The looping game holds a shared lock on this file for as long as it lives.
    let lock_file = course.root.join("my-work/sign");
    let body = format!(
        "let it = std::fs::File::create({lock_file:?}).unwrap(); it.lock_shared().unwrap(); loop {{}}"
    );
    let is_looping = || fs::File::open(&lock_file).is_ok_and(|it| it.try_lock().is_err());

    course.write(ROBOTS, &insert_loop(&solved, &body));
    assert!(wait_until(is_looping));
    course.write(
        ROBOTS,
        &solved.replace(FIRST_LINE, &format!("println!(\"fixed\");\n{FIRST_LINE}")),
    );
    assert!(wait_until(|| {
        let screen = terminal.screen().contents();
        assert!(
            !screen.contains("endless loop"),
            "the old check output to its end"
        );
        screen.contains("| fixed")
    }));
    assert!(!is_looping());

    course.write(ROBOTS, &insert_loop(&solved, &body));
    assert!(wait_until(is_looping));
    terminal.send("\x03");
    assert_eq!(terminal.wait_for_exit(), 0);
    terminal.assert_restored();
    assert!(!is_looping());
}

#[test]
fn a_save_that_raises_no_event_is_seen() {
    let course = TestCourse::acquire();
    course.solve("move-once");
    // Nothing watches the directory of a symlink's target.
    let target = course.root.join("my-work/robots.rs");
    fs::rename(course.root.join(ROBOTS), &target).unwrap();
    std::os::unix::fs::symlink(&target, course.root.join(ROBOTS)).unwrap();
    let terminal = Terminal::start(&course.create_command(&["watch", "my-work/move-once/"]));
    terminal.wait_for("4 of 4");
    course.edit("my-work/robots.rs", "map.get(target) == ROBOT", "false");
    terminal.wait_for("2 of 4");
}

#[test]
fn with_no_display_p_plays_in_the_terminal_and_comes_back() {
    let course = TestCourse::acquire();
    let (mut terminal, _) = watch_solved(&course);
    terminal.send("p");
    terminal.wait_for("arrows move");
    terminal.send("q");
    terminal.wait_for("Press n");
    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), 0);
    terminal.assert_restored();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn p_opens_a_window_and_checks_go_on_meanwhile() {
    let (course, display) = (TestCourse::acquire(), Display::start());
    course.solve("move-once");
    let mut terminal = Terminal::start(
        course
            .create_command(&["watch"])
            .env("DISPLAY", display.name()),
    );
    terminal.wait_for("4 of 4");
    terminal.send("p");
    display.find_window();
    course.edit(ROBOTS, "map.get(target) == ROBOT", "false");
    terminal.wait_for("2 of 4. Save to check again. Your game is open.");
    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), 0);
}

#[test]
fn the_bare_command_leads_from_the_lessons_to_an_exercise() {
    let course = TestCourse::acquire();
    let mut terminal = Terminal::start(course.create_command(&[]).env("NO_COLOR", "1"));
    terminal.wait_for("Enter for 1");
    terminal.send("flga\r");
    terminal.wait_for("did you mean `flag`?");
    terminal.send("\r1\r");
    terminal.wait_for("Write `build_room`");
    terminal.wait_for("Rules passed: 0 of 1");
    let screen = terminal.screen();
    let mut cells = (0..50).flat_map(|row| (0..100).map(move |column| (row, column)));
    assert!(
        cells
            .all(|(row, column)| screen.cell(row, column).unwrap().fgcolor()
                == vt100::Color::Default)
    );
    terminal.send("q");
    assert_eq!(terminal.wait_for_exit(), 0);
}
