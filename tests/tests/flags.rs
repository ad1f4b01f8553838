//! The flags that every lesson's binary has.

use rocks_tests::{
    CommandOutput, build_engine_example, capture_frames, create_lesson_command, open_course,
    run_command,
};
use std::fs;

const MAP: &str = "#######\n#r...@#\n#######\n";

/// Runs lesson 5 in a directory that contains one file, `input.txt`.
fn run_with_file(bytes: impl AsRef<[u8]>, flags: &[&str]) -> CommandOutput {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("input.txt"), bytes).unwrap();
    let result = run_command(
        create_lesson_command("05-flag")
            .args(flags)
            .current_dir(&directory),
    );
    assert!(!result.err.contains("panicked"), "{}", result.err);
    result
}

fn run_with_map(bytes: impl AsRef<[u8]>) -> CommandOutput {
    run_with_file(bytes, &["--map", "input.txt", "--keys", "wait"])
}

fn run_with_scenario(text: &str) -> CommandOutput {
    run_with_file(text, &["--scenario", "input.txt"])
}

#[test]
fn a_frame_is_the_map_an_empty_line_and_the_status() {
    assert_eq!(
        run_with_map(MAP).assert_status(0).out,
        "#######\n#.r..@#\n#######\n\nstate: playing\n"
    );
}

#[test]
fn map_parses_the_same_in_every_encoding() {
    let encode_utf16_map = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{MAP}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let encodings: [Vec<u8>; 10] = [
        MAP.replace('\n', "\r\n").into(),
        MAP.replace('\n', "\r").into(),
        MAP.replace('\n', " \t \n").into(),
        MAP.replace('.', " ").into(),
        MAP.trim_end().into(),
        format!("\u{feff}{MAP}").into(),
        format!("\n  \n{MAP}\n \n").into(),
        "###\n#r...@\n#######".into(),
        encode_utf16_map(u16::to_le_bytes),
        encode_utf16_map(u16::to_be_bytes),
    ];
    let expected = run_with_map(MAP).out;
    for bytes in encodings {
        assert_eq!(
            run_with_map(&bytes).assert_status(0).out,
            expected,
            "{bytes:?}"
        );
    }
}

#[test]
fn invalid_map_is_rejected_with_its_line_and_column() {
    let wide = format!("@{}", ".".repeat(2000));
    let tall = format!("@\n{}", ".\n".repeat(2000));
    for (map, message) in [
        (
            "\n###\n#@é\n",
            "input.txt: line 3, column 3: unknown glyph `é`",
        ),
        ("#@\t.#", "line 1, column 3: unknown glyph `\\t`"),
        (
            "#@#\n.@.",
            "line 2, column 2: a second player `@`; the first is at line 1, column 2",
        ),
        (
            "\n#.#",
            "line 2, column 1: the map that starts here has no player",
        ),
        ("#@#\n\n###", "line 2: an empty line inside the map"),
        (" \n", "the map is empty"),
        (&wide, "line 1, column 2001: too many columns"),
        (&tall, "line 2001: too many rows"),
    ] {
        run_with_map(map).assert_status(2).assert_contains(message);
    }
    run_with_map([0xff, 0, 0x80])
        .assert_status(2)
        .assert_contains("line 1, column 1: unknown glyph");
    run_with_map(vec![b'.'; 20_000_001])
        .assert_status(2)
        .assert_contains("the limit for a file is 20 MB");
}

#[test]
fn largest_map_moves_a_full_row_of_robots() {
    let mut map = format!("{}\n", ".".repeat(2000)).repeat(1999);
    map += &format!("{}..@\n", "r".repeat(1997));
    let last_row = run_with_map(map)
        .assert_status(0)
        .out
        .lines()
        .nth(1999)
        .unwrap()
        .to_string();
    assert_eq!(last_row, format!(".{}.@", "r".repeat(1997)));
}

#[test]
fn scenario_parses_the_same_in_every_accepted_syntax() {
    let expected = run_with_scenario(&format!("seed: 3\nkeys: wait left\nmap:\n{MAP}"))
        .assert_status(0)
        .out;
    assert!(expected.contains("#..r@.#"));
    for text in [
        format!("# My first test\n\nSEED = 3\nKeys: Wait, LEFT\n\nMap:\n\n{MAP}\n"),
        format!("1 2\nkeys: wait A\nmap:\n{MAP}"),
        format!("map:\n{MAP}\nkeys: wait\nkeys: a\n"),
        format!("\u{feff}keys:\n  wait\n  left\nmap:\n{MAP}").replace('\n', "\r\n"),
    ] {
        assert_eq!(
            run_with_scenario(&text).assert_status(0).out,
            expected,
            "{text}"
        );
    }
}

#[test]
fn invalid_scenario_is_rejected_with_its_line() {
    for (text, message) in [
        (
            "keys: wait\nmap:\n#@?",
            "line 3, column 3: unknown glyph `?`",
        ),
        (
            "seed: 1\nkeys: lfet",
            "line 2: word 1, `lfet`, is not a key",
        ),
        ("seed: -1", "line 1: the seed `-1`"),
        ("seed: 1\nseed: 2", "line 2: a second `seed:`"),
        ("seed 4\nkeys: wait", "line 1: expected `name: value`"),
        (
            "#r.@#\nkeys: wait",
            "line 1: a map needs a line with `map:`",
        ),
        ("kyes: wait", "unknown field `kyes:`"),
        ("", "this is not a scenario"),
    ] {
        run_with_scenario(text)
            .assert_status(2)
            .assert_contains(message);
    }
}

#[test]
fn invalid_command_line_is_rejected() {
    for (flags, message) in [
        (&["--sed", "1"][..], "invalid option '--sed'"),
        (&["--seed"], "missing argument"),
        (&["--keys", "left", "up"], "needs quotes"),
        (&["--keys", "1.5s"], "`1.5s`, is not a key or a time"),
        (
            &["--keys", "18446744073709551615s 1s"],
            "the limit for a script",
        ),
        (&["--every-step"], "--every-step needs --keys or --scenario"),
        (&["--terminal"], "--terminal needs a terminal"),
        (&["--map", "absent.txt"], "cannot read absent.txt"),
        (
            &["--keys", "", "--frames", "no/such/file"],
            "cannot write no/such/file",
        ),
        (
            &["--keys", "", "--record", "input.txt"],
            "does not replace a file",
        ),
        (
            &[
                "--keys",
                "",
                "--map",
                "input.txt",
                "--frames",
                "./input.txt",
            ],
            "this file is an input",
        ),
    ] {
        run_with_file(MAP, flags)
            .assert_status(2)
            .assert_contains(message);
    }
}

#[test]
fn a_script_uses_seed_0_and_every_step_prints_each_frame() {
    let all_frames = capture_frames("05-flag", &["--keys", "left 500ms up", "--every-step"]);
    assert_eq!(all_frames.len(), 4);
    assert_eq!(
        all_frames[..1],
        capture_frames("05-flag", &["--keys", "", "--seed", "0"])
    );
    assert_ne!(
        all_frames[..1],
        capture_frames("05-flag", &["--keys", "", "--seed", "1"])
    );
    assert_eq!(
        all_frames[1], all_frames[2],
        "time moves nothing in a turn-based game"
    );
    assert_eq!(
        all_frames[3..],
        capture_frames("05-flag", &["--keys", "left up"])
    );
}

#[test]
fn a_recording_replays_to_the_same_frames_which_can_go_to_a_file() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("map.txt"), "r   \n    \n   @").unwrap();
    let run_lesson = |flags: &[&str]| {
        run_command(
            create_lesson_command("05-flag")
                .args(flags)
                .current_dir(&directory),
        )
        .assert_status(0)
    };
    let keys = "wait up x ".repeat(9);
    let first = run_lesson(&[
        "--map",
        "map.txt",
        "--seed",
        "9",
        "--keys",
        &keys,
        "--record",
        "r.txt",
        "--every-step",
    ]);
    assert_eq!(
        run_lesson(&["--scenario", "r.txt", "--every-step", "--frames", "f.txt"]).out,
        ""
    );
    assert_eq!(
        fs::read_to_string(directory.path().join("f.txt")).unwrap(),
        first.out
    );
}

#[test]
fn only_a_lesson_with_sound_can_be_muted() {
    run_command(create_lesson_command("15-hit-points").args(["--mute", "--keys", ""]))
        .assert_status(0);
    run_command(create_lesson_command("14-corpses").args(["--mute", "--keys", ""]))
        .assert_status(2)
        .assert_contains("--mute");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_device_prints_the_first_frame_and_its_seed() {
    let out = run_command(&mut create_lesson_command("05-flag"))
        .assert_status(0)
        .assert_contains("To play")
        .out;
    let seed = out
        .split("--seed ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap();
    let replayed =
        run_command(create_lesson_command("05-flag").args(["--seed", seed, "--keys", ""]));
    assert!(out.starts_with(&replayed.assert_status(0).out));
}

#[test]
fn each_lesson_names_its_chapter_in_its_help_and_its_docs() {
    for entry in open_course().lessons {
        let chapter = format!("book/src/{}.md", entry.name);
        run_command(create_lesson_command(&entry.name).arg("--help"))
            .assert_status(0)
            .assert_contains(&chapter);
        let main = fs::read_to_string(entry.directory.join("src/main.rs")).unwrap();
        let docs = &main[..course::items::measure_header(&main)];
        assert!(
            docs.contains(&format!("(../../../{chapter})")),
            "{}",
            entry.name
        );
    }
}

#[test]
fn script_passes_raw_keys_only_to_a_game_that_uses_them() {
    let script = "x esc W a s d q 1 comma semicolon ? 2 backspace enter enter a";
    run_command(build_engine_example("name_prompt").args(["--keys", script]))
        .assert_status(0)
        .assert_contains("name: Wasdq1,;?a\n");
    // In lesson 18, any key that reaches the game completes the maze's animation.
    let run_maze = |script| capture_frames("18-maze", &["--keys", script]);
    assert_eq!(run_maze("1s 1 ? esc backspace"), run_maze("1s"));
    assert_ne!(run_maze("1s x"), run_maze("1s"));
}

#[test]
fn help_lists_the_controls_of_each_view() {
    run_command(create_lesson_command("24-a-star").arg("--help"))
        .assert_status(0)
        .assert_contains("Controls:\n  arrows           fly\n")
        .assert_contains("Controls in the search view:\n  arrows           move goal\n");
}
