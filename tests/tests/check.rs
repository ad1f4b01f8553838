//! `rocks check` gives the right verdict, whatever is done under `my-work/`.

use rocks_tests::{CommandOutput, TestCourse, run_command};
use std::fs;
use std::process::Command;

const ROBOTS: &str = "my-work/move-once/src/robots.rs";
const FIRST_PASS: &str = "    move_and_flag(map, player, rng);";

/// Checks the solution of `move-once` with these statements at the start of each robots' turn.
fn check_with(course: &TestCourse, statements: &str) -> CommandOutput {
    course.solve("move-once");
    course.edit(ROBOTS, FIRST_PASS, &format!("{statements}\n{FIRST_PASS}"));
    course.run_rocks(&["check", "move-once"])
}

/// Where `check_with` put its statements, as a message names it.
fn find_location(course: &TestCourse, statements: &str) -> String {
    let line = course
        .read(ROBOTS)
        .lines()
        .position(|line| line == statements)
        .unwrap()
        + 1;
    format!("robots.rs:{line}:")
}

#[test]
fn the_starter_fails_with_the_maps_side_by_side() {
    let course = TestCourse::acquire();
    course
        .run_rocks(&["check", "move-once"])
        .assert_status(2)
        .assert_contains("rocks start move-once");
    course
        .run_rocks(&["start", "move-once"])
        .assert_status(0)
        .assert_contains("file-keeps-its-shape");
    insta::assert_snapshot!(
        course
            .run_rocks(&["check"])
            .assert_status(1)
            .out
            .replace('\\', "/")
    );
}

#[test]
fn a_learners_own_cargo_test_can_be_fooled_and_check_cannot() {
    let course = TestCourse::acquire();
    course.run_rocks(&["start", "move-once"]).assert_status(0);
    let work = course.root.join("my-work/move-once");
    let cargo_test = |update: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .arg("test")
            .current_dir(&work)
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("CI");
        run_command(cargo.env("INSTA_UPDATE", update))
    };
    cargo_test("no")
        .assert_status(101)
        .assert_contains("robot-moves-once-per-turn");
    cargo_test("always").assert_status(0);
    cargo_test("no")
        .assert_status(0)
        .assert_contains("earlier::walls-block-the-player");
    course
        .run_rocks(&["check"])
        .assert_status(1)
        .assert_contains("0 of 4");

    course.write(
        "my-work/move-once/insta.yaml",
        "behavior:\n  force_pass: true\n",
    );
    course.write(
        "my-work/move-once/build.rs",
        "compile_error!(\"never used\");",
    );
    course.write("my-work/move-once/Cargo.toml", "not even TOML");
    fs::remove_dir_all(work.join("tests")).unwrap();
    let mut check = course.create_command(&["check"]);
    run_command(check.env("INSTA_FORCE_PASS", "1"))
        .assert_status(1)
        .assert_contains("0 of 4")
        .assert_contains("failed-case.txt");
}

#[test]
fn ending_early_with_status_0_fails() {
    let course = TestCourse::acquire();
    check_with(&course, "std::process::exit(0);")
        .assert_status(1)
        .assert_contains("ended at step 1")
        .assert_contains("0 of 4");
    course.write("my-work/move-once/src/main.rs", "fn main() {}");
    course
        .run_rocks(&["check"])
        .assert_status(1)
        .assert_contains("ended at the start")
        .assert_contains("0 of 4");
}

#[test]
fn printing_the_published_answers_fails() {
    let course = TestCourse::acquire();
    course.run_rocks(&["start", "move-once"]).assert_status(0);
    let cases = course.load_public_cases("move-once").cases;
    let published = cases.iter().filter(|case| case.variation == 0);
    let answers: Vec<_> = published
        .map(|case| (&case.scenario, &case.frames))
        .collect();
    let main = format!(
        "fn main() {{
            let after = |flag| std::env::args().skip_while(|it| it != flag).nth(1).unwrap();
            let asked = std::fs::read_to_string(after(\"--scenario\")).unwrap();
            let map = |text: &str| text.split(\"map:\").nth(1).map(String::from);
            let answers = {answers:?};
            let known = answers.iter().find(|it| map(it.0) == map(&asked)).unwrap_or(&answers[0]);
            std::fs::write(after(\"--frames\"), known.1).unwrap();
        }}"
    );
    course.write("my-work/move-once/src/main.rs", &main);
    course
        .run_rocks(&["check"])
        .assert_status(1)
        .assert_contains(", varied")
        .assert_contains("0 of 4");
}

#[test]
fn borrowing_the_lessons_own_file_is_refused() {
    let course = TestCourse::acquire();
    course.solve("move-once");
    let borrowed = "#[path = \"../../../chapters/05-flag/src/robots.rs\"]\nmod robots;";
    course.edit("my-work/move-once/src/main.rs", "mod robots;", borrowed);
    course
        .run_rocks(&["check", "move-once"])
        .assert_status(1)
        .assert_contains("Only files in its own `src` folder");
}

#[test]
fn an_endless_loop_is_ended_and_named() {
    check_with(&TestCourse::acquire(), "loop {}")
        .assert_status(1)
        .assert_contains("in an endless loop")
        .assert_contains("(not tried)");
}

#[test]
fn endless_printing_is_ended_and_named() {
    // After a plain `loop`, warnings about unreachable code would add to the line count.
    let endless_loop = "while player.x >= 0 { println!(\"again\"); }";
    let output = check_with(&TestCourse::acquire(), endless_loop);
    let output = output
        .assert_status(1)
        .assert_contains("printing in an endless loop")
        .assert_contains("| again");
    assert!(output.out.lines().count() < 60);
}

#[test]
fn endless_recursion_is_named() {
    check_with(&TestCourse::acquire(), "move_robots(map, player, rng);")
        .assert_status(1)
        .assert_contains("call itself without end");
}

#[test]
fn a_learners_own_output_is_shown_and_changes_nothing() {
    let output = check_with(
        &TestCourse::acquire(),
        "println!(\"#r@#\\n\\nstate: dead\"); dbg!(player.x);",
    );
    output
        .assert_status(0)
        .assert_contains("| state: dead")
        .assert_contains("player.x = 6")
        .assert_contains("4 of 4");
}

#[test]
fn a_compiler_error_names_the_learners_line() {
    let (course, wrong) = (TestCourse::acquire(), "let steps: u8 = \"one\";");
    let output = check_with(&course, wrong)
        .assert_status(1)
        .assert_contains("error[E0308]");
    output
        .assert_contains("my-work")
        .assert_contains(&find_location(&course, wrong));
}

#[test]
fn a_panic_names_the_learners_line_also_from_inside_a_library() {
    for wrong in [
        "let _ = map.to_rows()[99].len();",
        "let _: i32 = [i32::MAX, player.x].iter().sum();",
    ] {
        let course = TestCourse::acquire();
        let output = check_with(&course, wrong)
            .assert_status(1)
            .assert_contains("panicked at step 1");
        output
            .assert_contains("my-work")
            .assert_contains(&find_location(&course, wrong));
    }
}

#[test]
fn half_the_work_passes_only_its_own_rules() {
    let course = TestCourse::acquire();
    course.solve("move-once");
    course.edit(ROBOTS, "map.get(target) == ROBOT", "false");
    course
        .run_rocks(&["check", "move-once"])
        .assert_status(1)
        .assert_contains("✗ file-keeps-its-shape")
        .assert_contains("2 of 4");
}
