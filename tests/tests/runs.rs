//! Each run of a game is as if it were the only one, however the grader starts it.

use grader::{Build, Grader, Outcome, Program, Termination, TimeoutPolicy, Verdict, Work};
use rocks_tests::TestCourse;
use tempfile::TempDir;

/// Builds a game that runs these statements first, with the scenario's text in `scenario`.
fn build_game(statements: &str) -> (Program, TempDir) {
    let main = format!(
        "fn main() {{
            let scenario = std::fs::read_to_string(\"scenario.txt\").unwrap();
            {statements}
            engine::Lesson::new(\"trial\").show(vec![vec!['#']]);
        }}"
    );
    let (course, directory) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    let sources = course::Sources([("main.rs".into(), main)].into());
    let (kit, work) = (course.prepare_kit(), Work::new(&sources, directory.path()));
    match kit.compile(&work).unwrap() {
        Build::Succeeded { program, .. } => (program, directory),
        Build::Failed(why) => panic!("{why}"),
    }
}

#[test]
fn a_run_finds_nothing_of_the_runs_before_it() {
    let (game, _directory) = build_game(
        r#"use std::sync::atomic::{AtomicU32, Ordering};
        static RUNS: AtomicU32 = AtomicU32::new(0);
        let runs = RUNS.fetch_add(1, Ordering::Relaxed);
        let files = std::fs::read_dir(".").unwrap().count();
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        print!("{runs} {files} {input:?} {scenario}");
        if scenario.contains("saves") { std::fs::write("best-score.txt", "9").unwrap(); }
        if scenario.contains("leaves") { return; }"#,
    );
    for note in ["plain", "plain", "leaves", "saves", "plain", "leaves"] {
        let play = game.play(&format!("note: {note}")).unwrap();
        assert_eq!(play.output, format!(r#"0 1 "" note: {note}"#));
        assert_eq!(play.frames.is_empty(), note == "leaves", "{note}");
    }
}

#[test]
fn a_run_after_a_killed_run_succeeds() {
    let (game, _directory) = build_game(
        r#"while scenario.contains("floods") { println!("{:9999}", "again"); }
        while scenario.contains("drips") {
            println!("drip");
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        print!("fine");"#,
    );
    for note in ["floods", "drips"] {
        match (
            note,
            game.play(&format!("note: {note}")).unwrap().termination,
        ) {
            ("floods", Termination::OutputLimitExceeded) | ("drips", Termination::TimedOut(_)) => {}
            other => panic!("{other:?}"),
        }
        let play = game.play("seed: 1").unwrap();
        assert!(play.termination.is_success());
        assert_eq!(play.output, "fine");
    }
}

#[test]
fn optimised_work_keeps_the_checks_of_a_debug_build() {
    let course = TestCourse::acquire();
    let (kit, cases) = (
        course.prepare_kit(),
        course.load_public_cases("read-mission"),
    );
    let course = course.open();
    let exercise = course.find_exercise("read-mission").unwrap();
    assert!(exercise.optimise);
    let grader = Grader::new(&course, &kit, exercise, cases);
    for (wrong, message) in [
        ("let _ = 255 + std::env::args().len() as u8;", "overflow"),
        ("debug_assert!(std::env::args().len() == 0);", "assertion"),
    ] {
        let directory = tempfile::tempdir().unwrap();
        let sources =
            course::Sources([("main.rs".into(), format!("fn main() {{ {wrong} }}"))].into());
        let verdict = grader.mark(
            Work::new(&sources, directory.path()),
            TimeoutPolicy::TryEveryRule,
        );
        let Verdict::Marked { rules, .. } = verdict.unwrap() else {
            panic!("{wrong} does not build");
        };
        let Outcome::Failed(failure) = &rules[0].outcome else {
            panic!("{wrong} passes");
        };
        assert!(failure.play.output.contains(message), "{:?}", failure.play);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    #[test]
    fn the_host_runner_and_the_confined_runner_agree() {
        let (mut game, _directory) = build_game(
            r#"fn deeper(n: u64) -> u64 { deeper(n + 1) + 1 }
            eprint!("before ");
            match scenario.trim() {
                "note: exits" => std::process::exit(7),
                "note: panics" => panic!("on purpose"),
                "note: recurses" => _ = deeper(0),
                "note: talks" => (0..30_000).for_each(|line| println!("{line}")),
                "note: threads" => std::thread::spawn(|| print!("aside")).join().unwrap(),
                _ => {}
            }"#,
        );
        let notes = ["exits", "panics", "recurses", "talks", "threads", "plays"];
        let mut play_all = |runner| {
            game.runner = runner;
            notes.map(|note| game.play(&format!("note: {note}")).unwrap())
        };
        let host_plays = play_all(std::sync::Arc::new(grader::runner::HostRunner));
        let confined_plays = play_all(confinement::create_kernel_runner().unwrap());
        for ((note, host), confined) in notes.iter().zip(&host_plays).zip(&confined_plays) {
            assert_eq!(host.frames, confined.frames, "{note}");
            assert_eq!(
                host.termination.is_success(),
                confined.termination.is_success(),
                "{note}"
            );
            // A confined game may not signal itself to abort, and a panic names its thread's id.
            if *note != "recurses" {
                assert_eq!(host.termination, confined.termination, "{note}");
                let end = |output: &str| output.rsplit("panicked").next().map(String::from);
                assert_eq!(end(&host.output), end(&confined.output), "{note}");
            }
        }
        assert!(host_plays[2].output.contains("overflowed its stack"));
        assert!(host_plays[3].output.ends_with("\n29999\n"));
    }

    /// Only root can change accounts. For anyone else the file is locked as well.
    #[test]
    fn in_a_container_every_run_has_the_account_that_owns_nothing() {
        let locked = tempfile::NamedTempFile::new().unwrap();
        fs::set_permissions(&locked, fs::Permissions::from_mode(0o000)).unwrap();
        let read = format!(
            "print!(\"{{}}\", std::fs::read({:?}).is_ok());",
            locked.path()
        );
        let (mut game, _directory) = build_game(&read);
        game.runner = confinement::create_unprivileged_runner();
        for _ in 0..3 {
            assert_eq!(game.play("seed: 1").unwrap().output, "false");
        }
    }
}
