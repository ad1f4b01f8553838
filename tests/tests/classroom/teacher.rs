//! The walk-through of the teacher's guide, with the guide's own commands and files.

use crate::class::*;
use rocks_tests::{TestCourse, run_command};
use std::fs;

const OWN_EXERCISE: &str = "chapters/02-player/exercises/wall-bounce";

/// Each fenced block of the walk-through, with the last line of prose above it.
fn list_code_blocks(course: &TestCourse) -> Vec<(String, String)> {
    let guide = course.read("book/src/teaching/walk-through.md");
    let parts: Vec<&str> = guide.split("```").collect();
    let parse_block = |pair: &[&str; 2]| {
        let above = pair[0].trim_end().lines().last().unwrap_or_default();
        (
            above.to_string(),
            pair[1].split_once('\n').unwrap().1.to_string(),
        )
    };
    parts.as_chunks().0.iter().map(parse_block).collect()
}

/// Writes each file that the guide introduces with a line such as "`task.md`:".
fn write_guide_files(course: &TestCourse) {
    for (above, text) in list_code_blocks(course) {
        match above.strip_prefix('`').and_then(|it| it.strip_suffix("`:")) {
            Some("lab-2.toml") => course.write("lab-2.toml", &text),
            Some(file) => course.write(&format!("{OWN_EXERCISE}/{file}"), &text),
            None => {}
        }
    }
}

#[test]
fn sample_class_is_marked_as_the_guide_shows() {
    let course = TestCourse::acquire();
    let blocks = list_code_blocks(&course);
    let (_, command) = blocks
        .iter()
        .find(|it| it.1.contains("rocks grade $S"))
        .unwrap();
    let (sample, command) = command.split_once('\n').unwrap();
    let command = command
        .replace("$S", sample.strip_prefix("S=").unwrap())
        .replace('\\', "");
    let words: Vec<&str> = command.split_whitespace().skip(1).collect();
    let output = course
        .run_rocks(&[&words[..], &["--fresh"]].concat())
        .assert_status(0)
        .out;
    for text in [output, course.read("marks/grades.csv")] {
        assert!(
            blocks.iter().any(|it| it.1 == text),
            "the guide lacks:\n{text}"
        );
    }
    let (_, excerpt) = blocks
        .iter()
        .find(|it| it.1.contains("-- walls-block --"))
        .unwrap();
    let feedback = course.read("marks/feedback/Ben_Sample_102/feedback.txt");
    assert!(feedback.contains(excerpt), "{feedback}");
    assert!(
        course
            .read("marks/gradebook.csv")
            .contains("Ben Sample,Submitted for grading,7,")
    );
}

#[test]
fn own_exercise_is_handed_out_submitted_and_marked() {
    let course = TestCourse::acquire();
    course
        .run_rocks(&["new-exercise", "wall-bounce", "--lesson", "2"])
        .assert_status(0);
    let verify = ["verify", "wall-bounce"];
    course
        .run_rocks(&verify)
        .assert_status(1)
        .assert_contains("the starter already passes the rule `new-rule`");
    write_guide_files(&course);
    course.run_rocks(&verify).assert_status(0);
    course
        .run_rocks(&["new-exercise", "exam", "--like", RUN])
        .assert_status(0);
    course.run_rocks(&["verify", "exam"]).assert_status(0);
    for taken in ["exam", "total", "../up"] {
        course
            .run_rocks(&["new-exercise", taken, "--lesson", "2"])
            .assert_status(2);
    }

    let handout = ["handout", "out", "--assignment", "lab-2.toml"];
    course
        .run_rocks(&handout)
        .assert_status(2)
        .assert_contains("needs a secret");
    course.edit("lab-2.toml", "change me", SECRET);
    let readme = course.read("README.md");
    course.write("README.md", &format!("{readme}{SECRET}"));
    course
        .run_rocks(&handout)
        .assert_status(2)
        .assert_contains("README.md holds");
    course.write("README.md", &readme);
    let next = course
        .read("lab-2.toml")
        .replace(SECRET, "the secret of next week");
    course.write("chapters/lab-3.toml", &next);
    course.write(&format!("{OWN_EXERCISE}/solution.old/world.rs"), "a copy");
    course.write(".git/config", "");
    course
        .run_rocks(&handout)
        .assert_status(0)
        .assert_contains("Left out chapters/lab-3.toml");
    course
        .run_rocks(&handout)
        .assert_status(2)
        .assert_contains("is in use");
    let out = course.root.join("out");
    let answer = course.read(&format!("{OWN_EXERCISE}/solution/world.rs"));
    for file in course::files::list_files(&out, "").unwrap() {
        let text = String::from_utf8_lossy(&fs::read(out.join(&file)).unwrap()).into_owned();
        let is_guide = file.ends_with("teaching/walk-through.md");
        assert!(
            is_guide || !(text.contains(SECRET) || text.contains(&answer)),
            "{file}"
        );
        for part in [
            "/solution.old/",
            "/solution/",
            "/second/",
            "/wrong/",
            "/exam/",
            "lab-3",
        ] {
            assert!(!file.contains(part), "{file}");
        }
    }
    assert!(!out.join(".git").exists() && !course.read("out/.gitignore").contains("my-work"));

    let run_as_student =
        |arguments: &[&str]| run_command(course.create_command(arguments).current_dir(&out));
    run_as_student(&["submit"])
        .assert_status(2)
        .assert_contains("nothing to hand in");
    run_as_student(&["start", "wall-bounce"]).assert_status(0);
    run_as_student(&["solution", "wall-bounce", "--out", "cheat"]).assert_status(2);
    run_as_student(&["check"])
        .assert_status(1)
        .assert_contains("0 of 2");
    write_tree(
        &out.join("my-work/wall-bounce"),
        create_file("target/big", vec![7; 1_000_000]),
    );
    course.solve("wall-bounce");
    let source = "my-work/wall-bounce/src/world.rs";
    course.write(&format!("out/{source}"), &course.read(source));
    run_as_student(&["check"]).assert_status(0);
    run_as_student(&["submit", "--out", "Cargo.toml"])
        .assert_status(2)
        .assert_contains("not a submission");
    run_as_student(&["submit"]).assert_status(0);
    let receipt = run_as_student(&["submit"])
        .assert_status(0)
        .assert_contains("walk")
        .assert_contains("have not started");
    let archive = fs::read(out.join("submission.zip")).unwrap();
    assert!(archive.len() < 10_000);

    write_tree(&course.root, create_file("class/jo.zip", archive));
    course
        .run_rocks(&[
            "grade",
            "class",
            "--assignment",
            "lab-2.toml",
            "--out",
            "marks",
        ])
        .assert_status(0);
    assert_eq!(
        course.read("marks/grades.csv"),
        "student,walk,wall-bounce,total,max\njo,,8,8,10\n"
    );
    let hash = receipt.out.split_whitespace().nth(1).unwrap();
    assert!(
        course
            .read("marks/feedback/jo/feedback.txt")
            .contains(&format!("SHA-256: {hash}"))
    );
}

#[test]
#[ignore = "builds mdbook"]
fn book_builds_in_a_handout() {
    let course = TestCourse::acquire();
    course.run_rocks(&["handout", "out"]).assert_status(0);
    let mut bookmaker = std::process::Command::new(rocks_tests::build_binary("rocks-bookmaker"));
    // The lessons are the checkout's, so what was compiled for its book serves here too.
    bookmaker.env(
        "CARGO_TARGET_DIR",
        rocks_tests::get_course_root().join("target"),
    );
    run_command(bookmaker.arg("build").current_dir(course.root.join("out"))).assert_status(0);
    assert!(
        course
            .read("out/book/book/02-player.html")
            .contains("Run to the wall")
    );
}
