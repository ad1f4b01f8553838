//! Every command takes the same files as the learner's work, however they are named or linked.

use course::files::list_subdirectories;
use rocks_tests::{TestCourse, run_command};
use std::fs;

const WORK: &str = "my-work/build-room";
const CHECK: [&str; 2] = ["check", "build-room"];
const TICK: &str = "✓ build-room";

/// Solves `build-room`, and appends `code` to its `main.rs`.
fn solve_with(code: &str) -> TestCourse {
    let course = TestCourse::acquire();
    course.solve("build-room");
    let main = format!("{WORK}/src/main.rs");
    course.write(&main, &(course.read(&main) + code));
    course
}

fn write_source(course: &TestCourse, path: &str, text: &str) {
    course.write(&format!("{WORK}/src/{path}"), text);
}

fn read_backup(course: &TestCourse, path: &str) -> String {
    let backups = list_subdirectories(&course.root.join("my-work/backups")).unwrap();
    fs::read_to_string(backups[0].join(path)).unwrap()
}

#[test]
fn incidental_files_keep_a_tick_and_every_compiled_file_removes_it() {
    let course = solve_with("mod target;\nconst _: &str = include_str!(\".data\");");
    write_source(&course, "target/mod.rs", "// mine");
    write_source(&course, ".data", "");
    course.run_rocks(&CHECK).assert_status(0);
    for name in ["Thumbs.db", "room.rs.bak", ".DS_Store", "desktop.ini"] {
        write_source(&course, name, "");
    }
    course.run_rocks(&["list"]).assert_contains(TICK);
    for (path, original) in [("target/mod.rs", "// mine"), (".data", "")] {
        write_source(&course, path, "// changed");
        assert!(!course.run_rocks(&["list"]).out.contains(TICK), "{path}");
        write_source(&course, path, original);
    }
    course.run_rocks(&["reset", "build-room"]).assert_status(0);
    assert_eq!(read_backup(&course, "src/target/mod.rs"), "// mine");
    assert!(!course.root.join(WORK).join("src/target/mod.rs").exists());
}

#[test]
fn library_beside_main_and_any_letter_case_pass() {
    let course = solve_with("const _: u8 = build_room::ONE;");
    write_source(&course, "lib.rs", "pub const ONE: u8 = 1;");
    let src = course.root.join(WORK).join("src");
    fs::rename(src.join("main.rs"), src.join("Main.rs")).unwrap();
    fs::rename(src.join("room.rs"), src.join("Room.rs")).unwrap();
    course.run_rocks(&CHECK).assert_status(0);
    write_source(&course, "lib.rs", "pub const ONE: u8 = \"one\";");
    course
        .run_rocks(&CHECK)
        .assert_status(1)
        .assert_contains("lib.rs:1:");
}

#[test]
fn warnings_and_undeclared_files_follow_the_verdict_and_do_not_change_it() {
    let course = solve_with("#[deny(warnings, dead_code)]\nfn never_called() {}");
    write_source(&course, "door.rs", "");
    let output = course.run_rocks(&CHECK).assert_status(0).out;
    let (_, after_verdict) = output.split_once("Rules passed: 1 of 1").unwrap();
    for expected in [
        "warning: function `never_called` is never used",
        "door.rs is not compiled",
        "add `mod door;` to main.rs",
    ] {
        assert!(after_verdict.contains(expected), "{output}");
    }
}

#[test]
fn path_selects_an_exercise() {
    let course = solve_with("");
    for path in [
        "my-work/build-room/",
        "./my-work/build-room/src/room.rs",
        "chapters/01-map/exercises/build-room",
    ] {
        course.run_rocks(&["check", path]).assert_status(0);
    }
    let mut check = course.create_command(&["check", ".."]);
    run_command(check.current_dir(course.root.join(WORK).join("src"))).assert_status(0);
    course
        .run_rocks(&["start", "my-work/inner-room/"])
        .assert_status(0);
    course.run_rocks(&["check", "my-work"]).assert_status(2);
}

#[test]
fn stray_directories_are_ignored_and_named_if_they_may_hold_work() {
    let course = solve_with("");
    let manifest = course.read("chapters/02-player/Cargo.toml");
    for (file, text) in [
        ("New folder/notes.txt", ""),
        ("__MACOSX/02-player/Cargo.toml", ""),
        ("02-player 2/Cargo.toml", &manifest),
        ("04-flag/notes.txt", ""),
        ("04-rocks/exercises/mine/task.md", ""),
        ("01-map/exercises/New folder/notes.txt", ""),
        ("01-map/exercises/build-room copy/exercise.toml", ""),
    ] {
        course.write(&format!("chapters/{file}"), text);
    }
    let warnings = course.run_rocks(&["list"]).assert_status(0).err;
    let named = Vec::from_iter(
        warnings
            .lines()
            .filter_map(|line| line.split(" is ignored").next()?.rsplit('/').next()),
    );
    assert_eq!(named, ["build-room copy", "02-player 2", "04-rocks"]);
    let mut cargo = grader::toolchain::create_cargo_command();
    run_command(
        cargo
            .args(["metadata", "--no-deps", "--format-version=1"])
            .current_dir(&course.root),
    )
    .assert_status(0);
    fs::remove_dir_all(course.root.join("chapters/__MACOSX")).unwrap();
}

#[cfg(unix)]
mod symlinks {
    use super::*;
    use std::path::Path;

    /// Moves `path` into `outside`, and leaves a symlink to it.
    fn replace_with_symlink(course: &TestCourse, path: &str, outside: &Path) {
        let (link, target) = (course.root.join(path), outside.join(path.replace('/', "-")));
        fs::rename(&link, &target).unwrap();
        std::os::unix::fs::symlink(target, link).unwrap();
    }

    fn create_outside_directory() -> tempfile::TempDir {
        tempfile::tempdir_in(
            rocks_tests::get_course_root()
                .join("target/tmp")
                .canonicalize()
                .unwrap(),
        )
        .unwrap()
    }

    #[test]
    fn linked_sources_are_checked_and_backed_up() {
        let (course, outside) = (solve_with("// mine"), create_outside_directory());
        course.write(&format!("{WORK}/tests/scenarios/mine.txt"), "keys: up");
        write_source(&course, "shared/notes.txt", "shared");
        let room = course.read(&format!("{WORK}/src/room.rs"));
        for path in ["src/room.rs", "src/shared", "src", "tests"] {
            replace_with_symlink(&course, &format!("{WORK}/{path}"), outside.path());
        }
        course.run_rocks(&CHECK).assert_status(0);
        course.run_rocks(&["reset", "build-room"]).assert_status(0);
        assert!(read_backup(&course, "src/main.rs").ends_with("// mine"));
        assert_eq!(read_backup(&course, "src/room.rs"), room);
        assert_eq!(read_backup(&course, "tests/scenarios/mine.txt"), "keys: up");
        assert!(
            outside
                .path()
                .join("my-work-build-room-src-shared/notes.txt")
                .exists()
        );
        course.run_rocks(&CHECK).assert_status(1);
    }

    #[test]
    fn linked_my_work_has_crates_that_find_their_course() {
        let (course, outside) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
        std::os::unix::fs::symlink(outside.path(), course.root.join("my-work")).unwrap();
        course.run_rocks(&["start", "build-room"]).assert_status(0);
        let work = outside.path().join("build-room");
        run_command(course.create_command(&["check"]).current_dir(&work))
            .assert_status(1)
            .assert_contains("0 of 1");
        let mut cargo = grader::toolchain::create_cargo_command();
        cargo.args([
            "metadata",
            "--offline",
            "--filter-platform=host-tuple",
            "--format-version=1",
        ]);
        let metadata = run_command(cargo.env_remove("CARGO_TARGET_DIR").current_dir(&work))
            .assert_status(0)
            .out;
        let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
        assert_eq!(
            metadata["target_directory"],
            course.root.join("target").to_str().unwrap()
        );
    }
}
