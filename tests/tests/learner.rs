//! The learner's commands keep work and progress, whatever happens to them.

use rocks_tests::{TestCourse, run_command};
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

const ROOM: &str = "my-work/build-room/src/room.rs";
const PROGRESS: &str = "my-work/progress.json";

fn list_done(course: &TestCourse) -> Vec<String> {
    let list: Value =
        serde_json::from_str(&course.run_rocks(&["list", "--json"]).assert_status(0).out).unwrap();
    let exercises = list["lessons"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["exercises"].as_array().unwrap());
    exercises
        .filter(|it| it["done"] == true)
        .map(|it| it["name"].as_str().unwrap().into())
        .collect()
}

fn list_backups(course: &TestCourse) -> Vec<PathBuf> {
    course::files::list_subdirectories(&course.root.join("my-work/backups")).unwrap()
}

fn pass_first_exercise(course: &TestCourse) {
    course.solve("build-room");
    course.run_rocks(&["check", "build-room"]).assert_status(0);
}

#[test]
fn list_has_its_published_shape_from_any_folder_inside() {
    let course = TestCourse::acquire();
    let mut list = course.create_command(&["list", "--json"]);
    let out = run_command(list.current_dir(course.root.join("chapters/05-flag/src")))
        .assert_status(0)
        .out;
    let expected = serde_json::json!({ "number": 1, "name": "01-map", "exercises": [
        { "name": "build-room", "kind": "practice", "done": false },
        { "name": "inner-room", "kind": "challenge", "done": false },
        { "name": "fix-the-room", "kind": "drill", "done": false },
    ]});
    assert_eq!(
        serde_json::from_str::<Value>(&out).unwrap()["lessons"][0],
        expected
    );
    assert!(
        !course
            .run_rocks(&[])
            .assert_status(0)
            .assert_contains("rocks play 1")
            .out
            .contains('\x1b')
    );
}

#[test]
fn an_exercise_is_done_only_while_the_work_that_passed_is_unchanged() {
    let course = TestCourse::acquire();
    pass_first_exercise(&course);
    course.write("my-work/build-room/src/.room.rs.swp", "an editor's litter");
    assert_eq!(list_done(&course), ["build-room"]);
    course.edit(ROOM, "= 60", "= 61");
    assert!(list_done(&course).is_empty());
    course
        .run_rocks(&["check"])
        .assert_status(1)
        .assert_contains("expected a map of 60 x 21 cells, found one of 61 x 21");
    course.edit(ROOM, "= 61", "= 60");
    assert_eq!(list_done(&course), ["build-room"]);
}

#[test]
fn damaged_progress_costs_a_check_and_newer_progress_is_left_alone() {
    let course = TestCourse::acquire();
    pass_first_exercise(&course);
    for damage in [
        "",
        "{\"version\": 1, \"pass",
        "[]",
        "{\"version\": 1, \"passed\": 7}",
    ] {
        course.write(PROGRESS, damage);
        assert!(list_done(&course).is_empty());
        course.run_rocks(&["check"]).assert_status(0);
        assert_eq!(list_done(&course), ["build-room"]);
    }
    course.write(PROGRESS, "{\"version\": 2}");
    course
        .run_rocks(&["hint"])
        .assert_status(2)
        .assert_contains("a newer `rocks`");
    assert_eq!(course.read(PROGRESS), "{\"version\": 2}");
}

#[test]
fn progress_of_version_1_opens() {
    let course = TestCourse::acquire();
    course.write("my-work/walk/src/main.rs", "fn main() {}\n");
    course.write(PROGRESS, include_str!("stored/progress-1.json"));
    assert_eq!(list_done(&course), ["walk"]);
    course
        .run_rocks(&["hint"])
        .assert_contains("Hint 2 of 3 for crashes");
}

#[test]
fn hints_come_one_at_a_time_and_the_solution_asks_first() {
    let course = TestCourse::acquire();
    course.run_rocks(&["start"]).assert_status(0);
    assert!(
        !course
            .run_rocks(&["hint"])
            .assert_contains("Hint 1 of 3")
            .out
            .contains("Hint 2")
    );
    assert!(
        !course
            .run_rocks(&["hint"])
            .assert_contains("Hint 2 of 3")
            .out
            .contains("Hint 3")
    );
    course.run_rocks(&["hint"]).assert_contains("Hint 3 of 3");
    course
        .run_rocks(&["hint"])
        .assert_status(0)
        .assert_contains("That is the last");

    course.edit(ROOM, "Vec::new()", "my_attempt()");
    let answer = |typed: &str| {
        course.write("answer", typed);
        let input = fs::File::open(course.root.join("answer")).unwrap();
        String::from_utf8(
            course
                .create_command(&["solution"])
                .stdin(input)
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    };
    for refusal in ["", "\n", "n\n"] {
        assert!(!answer(refusal).contains("choose_glyph"));
    }
    let shown = answer("Y\n");
    assert!(
        shown.contains("-    my_attempt()") && shown.contains("+fn choose_glyph"),
        "{shown}"
    );
}

#[test]
fn start_and_solution_overwrite_nothing_and_reset_keeps_a_backup() {
    let course = TestCourse::acquire();
    course.run_rocks(&["start", "build-room"]).assert_status(0);
    let starter = course.read(ROOM);
    course.write(ROOM, "mine");
    course.write("my-work/build-room/src/extra.rs", "also mine");
    course
        .run_rocks(&["start", "build-room"])
        .assert_status(0)
        .assert_contains("untouched");
    course
        .run_rocks(&["solution", "--out", "my-work/build-room"])
        .assert_status(2)
        .assert_contains("in use");
    assert_eq!(course.read(ROOM), "mine");

    let output = course.run_rocks(&["reset"]).assert_status(0);
    course.run_rocks(&["reset"]).assert_status(0);
    let [first, _] = &list_backups(&course)[..] else {
        panic!("each reset keeps its own backup")
    };
    output.assert_contains(&course::fs::get_file_name(first));
    assert_eq!(
        fs::read_to_string(first.join("src/extra.rs")).unwrap(),
        "also mine"
    );
    assert_eq!(
        fs::read_to_string(first.join("src/room.rs")).unwrap(),
        "mine"
    );
    assert_eq!(course.read(ROOM), starter);
    assert!(!course.root.join("my-work/build-room/src/extra.rs").exists());
}

/// On Windows, a compiler that outlives its command holds folders that the next test must remove.
#[cfg(unix)]
#[test]
fn a_command_that_is_killed_loses_nothing() {
    let course = TestCourse::acquire();
    pass_first_exercise(&course);
    course.run_rocks(&["start", "walk"]).assert_status(0);
    let commands: [&[&str]; 5] = [
        &["reset", "walk"],
        &["start", "crashes"],
        &["hint"],
        &["check", "build-room"],
        &["init", "."],
    ];
    for (round, command) in (0..100_u64).zip(commands.iter().cycle()) {
        let marker = format!("// round {round}\n");
        course.write("my-work/walk/src/main.rs", &marker);
        let mut child = course
            .create_command(command)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // Not a wait for anything: the kill is to land at another moment in each round.
        std::thread::sleep(std::time::Duration::from_micros(round * round * 20));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut directories = list_backups(&course)
            .into_iter()
            .chain([course.root.join("my-work/walk")]);
        assert!(
            directories.any(|it| fs::read_to_string(it.join("src/main.rs")).unwrap() == marker),
            "{command:?}"
        );
        assert_eq!(list_done(&course), ["build-room"], "{command:?}");
        let started = course.root.join("my-work/crashes");
        if started.exists() {
            assert!(
                started
                    .join("tests/snapshots/wreck-kills-like-a-rock.snap")
                    .exists()
            );
            fs::remove_dir_all(started).unwrap();
        }
    }
}

#[test]
fn commands_at_once_do_no_harm() {
    let course = TestCourse::acquire();
    let solved = ["build-room", "inner-room", "walk"];
    solved.iter().for_each(|name| course.solve(name));
    let checks = solved.iter().chain(&solved).map(|name| vec!["check", name]);
    let others = [
        vec!["start", "crashes"],
        vec!["hint", "crashes"],
        vec!["reset", "crashes"],
    ];
    let all = checks.chain(others.clone()).chain(others);
    let children: Vec<_> = all
        .map(|it| {
            course
                .create_command(&it)
                .stdout(Stdio::null())
                .spawn()
                .unwrap()
        })
        .collect();
    for mut child in children {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(list_done(&course), solved);
    course
        .run_rocks(&["hint", "crashes"])
        .assert_contains("Hint 3 of 3");
}

#[test]
fn a_mistyped_name_gets_a_suggestion_and_the_shell_knows_the_names() {
    let course = TestCourse::acquire();
    course
        .run_rocks(&["start", "move-onec"])
        .assert_status(2)
        .assert_contains("did you mean `move-once`?");
    course
        .run_rocks(&["play", "robts"])
        .assert_status(2)
        .assert_contains("did you mean `robots`?");
    course
        .run_rocks(&["chek"])
        .assert_status(2)
        .assert_contains("'check'");
    course
        .run_rocks(&["completions", "bash"])
        .assert_status(0)
        .assert_contains("watch")
        .assert_contains("move-once");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_compiler_or_linker_gets_the_command_that_installs_it() {
    let course = TestCourse::acquire();
    pass_first_exercise(&course);
    let toolchain = PathBuf::from(env!("CARGO")).with_file_name("");
    let without = |arguments: &[&str], path: &std::path::Path| {
        run_command(
            course
                .create_command(arguments)
                .env("PATH", path)
                .env_remove("CARGO")
                .env_remove("RUSTC"),
        )
    };
    without(&["play", "1"], &course.root)
        .assert_status(2)
        .assert_contains("sh.rustup.rs");
    without(&["check"], &toolchain)
        .assert_status(2)
        .assert_contains("apt install build-essential");
    assert_eq!(list_done(&course), ["build-room"]);
}
