//! Regression tests for inputs that fuzzing found, and for the encodings that editors produce.

use engine::octile;
use engine::scenario::Scenario;
use rocks_tests::{TestCourse, create_lesson_command, run_command};
use std::fs;

const EXERCISE: &str = "chapters/02-player/exercises/run-to-wall";
/// It is in two parts, since a handout rejects each file that contains the secret.
const SECRET: &str = concat!("kept from ", "all the students");

fn encode_utf16(text: &str) -> Vec<u8> {
    let text_with_bom = format!("\u{feff}{text}");
    text_with_bom
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

/// A text as the editors of Windows save it.
fn encode_like_windows(text: &str) -> [Vec<u8>; 2] {
    let text = text.replace('\n', "\r\n");
    [format!("\u{feff}{text}").into(), encode_utf16(&text)]
}

#[test]
fn an_empty_note_adds_nothing_to_a_scenario() {
    let scenario = Scenario::parse("A title\nnote:\nnote: and more\nnote:").unwrap();
    assert_eq!(scenario.note, "A title and more");
    assert_eq!(Scenario::parse(&scenario.to_string()), Ok(scenario));
}

/// `--routes` and `--map` must agree on what such a map is.
#[test]
fn a_benchmarks_header_needs_its_spaces() {
    let map = |first: &str| format!("{first}\nheight\t1\nwidth  1\nmap\n.\n");
    assert!(octile::is_map(&map("Type Octile")) && !octile::is_map(&map("typeoctile")));
    assert_eq!(octile::parse(&map("Type Octile")), Ok(vec![vec!['.']]));
    let error = octile::parse(&map("typeoctile")).unwrap_err().to_string();
    assert!(error.starts_with("line 1: expected `type`"), "{error}");
}

#[test]
fn a_benchmarks_length_must_be_a_distance() {
    let directory = tempfile::tempdir().unwrap();
    let map = "type octile\nheight 1\nwidth 2\nmap\n..\n";
    fs::write(directory.path().join("a.map"), map).unwrap();
    let run_with_length = |length: &str| {
        let scen = format!("version 1\n0 a.map 2 1 0 0 1 0 {length}\n");
        fs::write(directory.path().join("a.scen"), scen).unwrap();
        let flags = ["--map", "a.map", "--routes", "a.scen"];
        run_command(
            create_lesson_command("24-a-star")
                .args(flags)
                .current_dir(&directory),
        )
    };
    assert_eq!(run_with_length("1.0").assert_status(0).out, "1.00000\n");
    for length in ["-.83", "nan", "inf", "1e999", "1,0"] {
        run_with_length(length)
            .assert_status(2)
            .assert_contains("a.scen: line 2: the last column must be a length");
    }
}

#[test]
fn exercise_parses_the_same_in_every_encoding() {
    let course = TestCourse::acquire();
    let start_and_read_brief = || {
        course.run_rocks(&["start", "run-to-wall"]).assert_status(0);
        let brief = course.read("my-work/run-to-wall/README.md");
        fs::remove_dir_all(course.root.join("my-work")).unwrap();
        brief
    };
    let expected = start_and_read_brief();
    for file in ["exercise.toml", "task.md"].map(|name| format!("{EXERCISE}/{name}")) {
        for bytes in encode_like_windows(&course.read(&file)) {
            fs::write(course.root.join(&file), bytes).unwrap();
            assert_eq!(start_and_read_brief(), expected, "{file}");
        }
    }
}

#[test]
fn an_exercise_needs_a_task_and_a_title() {
    let course = TestCourse::acquire();
    let start = || course.run_rocks(&["start", "run-to-wall"]).assert_status(2);
    course.write(&format!("{EXERCISE}/task.md"), "\n");
    start().assert_contains("task.md is empty");
    course.edit(&format!("{EXERCISE}/exercise.toml"), "Run to the wall", "");
    start().assert_contains("exercise.toml: `title` is empty");
}

#[test]
fn typographic_character_in_toml_is_named_in_the_error() {
    let course = TestCourse::acquire();
    for (line, cause) in [
        ("title =\u{a0}\"Lab\"", "a no-break space"),
        ("title = “Lab”", "a curly quote"),
    ] {
        course.write(
            "lab.toml",
            &format!("# Mine\n{line}\n[exercises]\nwalk = 1"),
        );
        let result = course.run_rocks(&["handout", "out", "--assignment", "lab.toml"]);
        result
            .assert_status(2)
            .assert_contains("lab.toml")
            .assert_contains("line 2")
            .assert_contains(cause);
    }
}

#[test]
fn handout_detects_the_secret_in_every_encoding() {
    let course = TestCourse::acquire();
    let assignment = format!("title = \"\"\nsecret = \"{SECRET}\"\n[exercises]\nwalk = 1\n");
    fs::write(course.root.join("lab.toml"), encode_utf16(&assignment)).unwrap();
    let handout = || course.run_rocks(&["handout", "out", "--assignment", "lab.toml"]);
    // Only a released file can reach a handout.
    let (note, original) = (course.root.join("README.md"), course.read("README.md"));
    for bytes in encode_like_windows(SECRET) {
        fs::write(&note, bytes).unwrap();
        handout()
            .assert_status(2)
            .assert_contains("README.md holds");
    }
    fs::write(note, original).unwrap();
    handout().assert_status(0);
    assert!(
        course
            .read("out/assignment.toml")
            .contains("title = \"lab\"")
    );
}

#[test]
fn handout_rejects_a_title_in_a_legacy_encoding() {
    let course = TestCourse::acquire();
    let assignment = b"title = \"\xdcbung\"\n[exercises]\nwalk = 1\n";
    fs::write(course.root.join("lab.toml"), assignment).unwrap();
    let result = course.run_rocks(&["handout", "out", "--assignment", "lab.toml"]);
    result
        .assert_status(2)
        .assert_contains("save the file as UTF-8");
}

#[test]
fn stairs_work_from_a_level_with_more_entities_than_the_next() {
    let map = tempfile::NamedTempFile::new().unwrap();
    fs::write(&map, format!("{}\n@>\n", "k".repeat(30))).unwrap();
    for name in ["16-battle", "17-light"] {
        let flags = ["--keys", "right", "--map"];
        let result = run_command(create_lesson_command(name).args(flags).arg(map.path()));
        result.assert_status(0).assert_contains("level: 2\n");
    }
}
