//! The handout's allow-list.

use crate::class::*;
use course::files::{read_released, walk_files};
use rocks_tests::run_command;
use std::fs;
use std::process::Command;

const EXERCISES: &str = "chapters/02-player/exercises";

fn list_handout_files(class: &Class, directory: &str) -> Vec<String> {
    let files = walk_files(&class.path(directory), |_| true).unwrap();
    let mut paths = Vec::from_iter(files.into_iter().map(|(path, _)| path));
    paths.sort();
    paths
}

/// Copies `run-to-wall` with its solutions, as a file manager would.
fn copy_exercise(class: &Class, destination: &str) {
    let files = walk_files(&class.path(&format!("{EXERCISES}/{RUN}")), |_| true).unwrap();
    let files = files
        .into_iter()
        .map(|(path, file)| (path, fs::read(file).unwrap()));
    write_tree(&class.path(destination), files.collect());
}

#[test]
fn handout_holds_no_file_that_the_teacher_added() {
    let class = Class::new("run-to-wall = 6");
    let write_handout = |directory| {
        class
            .0
            .run_rocks(&["handout", directory, "--assignment", "lab.toml"])
    };
    write_handout("clean").assert_status(0);

    let added_files = [
        "book/src/answers.md",
        "chapters/02-player/src/world.rs.bak",
        "chapters/02-player/exercises/run-to-wall/notes.md",
        "chapters/02-player/exercises/walk/starter/world.rs.bak",
        "chapters/02-player/exercises/walk/starter/notes.md",
        "chapters/02-player/exercises/run-to-wall/scenarios/exam.txt",
        "chapters/lab-3.toml",
        "support/grades.csv",
    ];
    for path in added_files {
        class
            .0
            .write(path, "secret = \"of another lab\"\nweek = 3\n");
    }
    class.0.write("support/class/jo/src/main.rs", "");
    copy_exercise(&class, &format!("{EXERCISES}/exam"));
    copy_exercise(&class, "chapters/02-player/old");
    let mut output = write_handout("out").assert_status(0);
    let added_directories = [
        "support/class/",
        "chapters/02-player/old/",
        "chapters/02-player/exercises/exam/",
    ];
    for path in added_files.iter().chain(&added_directories) {
        output = output.assert_contains(&format!("Left out {path}\n"));
    }

    let files = list_handout_files(&class, "out");
    assert_eq!(files, list_handout_files(&class, "clean"));
    assert_eq!(files, read_released(&class.path("out")).unwrap());
    for part in [
        "/solution/",
        "/second/",
        "/wrong/",
        "classroom/sample/",
        "tests/stored/",
    ] {
        assert!(!files.iter().any(|it| it.contains(part)), "{part}");
    }
    assert!(files.contains(&format!("{EXERCISES}/{RUN}/cases.toml")));
    let mut exercise_files = files.iter().filter(|it| it.contains("/exercises/"));
    assert!(!exercise_files.any(|it| it.ends_with("survivors.toml")));
}

#[test]
fn symlinked_exercise_is_handed_out_without_its_solutions() {
    let class = Class::new("exam = 6");
    copy_exercise(&class, "private/exam");
    let symlink = class.path(&format!("{EXERCISES}/exam"));
    std::os::unix::fs::symlink(class.path("private/exam"), &symlink).unwrap();
    let outputs = [
        class
            .0
            .run_rocks(&["handout", "assigned", "--assignment", "lab.toml"]),
        class.0.run_rocks(&["handout", "all"]),
    ];
    fs::remove_file(symlink).unwrap();
    for (output, directory) in outputs.into_iter().zip(["assigned", "all"]) {
        output
            .assert_status(0)
            .assert_contains("of your exercise `exam`");
        let files = list_handout_files(&class, directory);
        let list_exercise = |name: &str| {
            let prefix = format!("{EXERCISES}/{name}/");
            Vec::from_iter(files.iter().filter_map(|it| it.strip_prefix(&prefix)))
        };
        assert_eq!(list_exercise("exam"), list_exercise(RUN));
        assert!(list_exercise("exam").contains(&"task.md"));
    }
}

#[test]
fn unreleased_workspace_member_is_an_error() {
    let class = Class::new("");
    class.0.edit(
        "Cargo.toml",
        "members = [",
        "members = [\"support/my-tool\",",
    );
    class.0.write(
        "support/my-tool/Cargo.toml",
        "[package]\nname = \"my-tool\"\n",
    );
    class.0.write("support/my-tool/src/lib.rs", "");
    class
        .0
        .run_rocks(&["handout", "out"])
        .assert_status(2)
        .assert_contains("workspace member `support/my-tool`");
    assert!(!class.path("out").exists());
}

#[test]
fn git_ignores_the_teachers_files_and_not_the_students() {
    let class = Class::new("run-to-wall = 6");
    class
        .0
        .run_rocks(&["handout", "out", "--assignment", "lab.toml"])
        .assert_status(0);
    let list_ignored = |ignore_file: &str, paths: &[&str]| {
        let repository = tempfile::tempdir().unwrap();
        fs::copy(
            class.path(ignore_file),
            repository.path().join(".gitignore"),
        )
        .unwrap();
        let run_git = |arguments: &[&str]| {
            run_command(Command::new("git").args(arguments).current_dir(&repository))
        };
        run_git(&["init"]).assert_status(0);
        run_git(&[&["check-ignore"], paths].concat()).out
    };
    let private = [
        "lab-2.toml",
        "assignment.toml",
        "marks/grades.csv",
        "marks-2/grades.csv",
        "export.csv",
        "submissions.zip",
        "submissions/jo.zip",
        "autograder.zip",
        "lab-2/course.zip",
    ];
    assert_eq!(
        list_ignored(".gitignore", &private),
        private.join("\n") + "\n"
    );
    let public = [
        "Cargo.toml",
        "assignment.toml",
        "my-work/walk/src/main.rs",
        "my-work/walk/Cargo.toml",
    ];
    assert_eq!(list_ignored("out/.gitignore", &public), "");
}
