//! The folders that `export` and `init` write outside the course.

use rocks_tests::{TestCourse, run_command};
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

#[test]
fn an_exported_lesson_passes_its_tests_far_from_the_course() {
    let (course, outside) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    let game = outside.path().join("mon jeu à moi");
    course
        .run_rocks(&["export", "levels", game.to_str().unwrap()])
        .assert_status(0);
    for file in course::files::list_course_files(&game)
        .unwrap()
        .iter()
        .chain(&course::files::list_files(&game, "src").unwrap())
    {
        let text = fs::read_to_string(game.join(file)).unwrap();
        assert!(
            !text.contains("#[path") && !text.contains(course.root.to_str().unwrap()),
            "{file}"
        );
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .arg("test")
        .arg("--target-dir")
        .arg(course.root.join("target"));
    let output = run_command(cargo.current_dir(&game))
        .assert_status(0)
        .assert_contains("last-robot-wins-the-level");
    assert!(
        !output
            .assert_contains("earlier::walls-block-the-player")
            .err
            .contains("warning")
    );
}

#[test]
fn init_updates_a_course_and_keeps_all_that_the_user_made() {
    let (course, outside) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    let init = || course.run_rocks(&["init", outside.path().to_str().unwrap()]);
    let at = |file: &str| outside.path().join(file);
    fs::write(at("taxes.txt"), "").unwrap();
    init().assert_status(2).assert_contains("holds other files");
    fs::remove_file(at("taxes.txt")).unwrap();
    init().assert_status(0);
    assert_eq!(
        BTreeSet::from_iter(course::files::list_course_files(outside.path()).unwrap()),
        BTreeSet::from_iter(
            course::files::read_released(rocks_tests::get_course_root())
                .unwrap()
                .into_iter()
                .filter(|path| !path.contains("/."))
        )
    );

    // As if an older course had had another README and one more lesson, both of them empty files.
    let empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
    let mut record = fs::read_to_string(at(".course-files")).unwrap();
    let write = |file: &str, text: &str| {
        fs::create_dir_all(at(file).with_file_name("")).unwrap();
        fs::write(at(file), text).unwrap();
    };
    for old in ["README.md", "chapters/99-gone/Cargo.toml"] {
        write(old, "");
        record += &format!("{empty} {old}\n");
    }
    write(".course-files", &record);
    let own = [
        "my-work/walk/src/main.rs",
        "my-work/progress.json",
        "chapters/01-map/notes.txt",
    ];
    let changed = "chapters/01-map/src/room.rs";
    own.iter()
        .chain([&changed])
        .for_each(|file| write(file, "mine"));

    init().assert_status(0).assert_contains("changed-by-you");
    assert!(
        own.iter()
            .all(|file| fs::read_to_string(at(file)).unwrap() == "mine")
    );
    assert!(!at("chapters/99-gone").exists());
    for file in ["README.md", changed] {
        assert_eq!(fs::read_to_string(at(file)).unwrap(), course.read(file));
    }
    let entries = course::files::list_subdirectories(outside.path()).unwrap();
    let kept = entries
        .iter()
        .find(|it| course::fs::get_file_name(it).starts_with("changed-by-you"))
        .unwrap();
    assert_eq!(course::files::list_files(kept, "").unwrap(), [changed]);
    assert_eq!(fs::read_to_string(kept.join(changed)).unwrap(), "mine");
}

#[test]
fn cargo_test_covers_every_lesson() {
    let manifest = fs::read_to_string(rocks_tests::get_course_root().join("Cargo.toml")).unwrap();
    let (_, default_members) = manifest.split_once("default-members = [").unwrap();
    for lesson in rocks_tests::open_course().lessons {
        assert!(
            default_members.contains(&format!("\"chapters/{}\"", lesson.name)),
            "{}",
            lesson.name
        );
    }
}

#[test]
fn init_backs_up_what_it_cannot_read() {
    let (course, outside) = (TestCourse::acquire(), tempfile::tempdir().unwrap());
    let init = || course.run_rocks(&["init", outside.path().to_str().unwrap()]);
    init().assert_status(0);
    // A directory cannot be read as a file, even by root.
    let readme = outside.path().join("README.md");
    fs::remove_file(&readme).unwrap();
    fs::create_dir(&readme).unwrap();
    fs::write(readme.join("notes"), "mine").unwrap();
    init().assert_status(0).assert_contains("changed-by-you");
    let mut directories = course::files::list_subdirectories(outside.path())
        .unwrap()
        .into_iter();
    assert!(
        directories.any(
            |backup| fs::read(backup.join("README.md/notes")).is_ok_and(|text| text == b"mine")
        )
    );
    assert_eq!(
        fs::read_to_string(readme).unwrap(),
        course.read("README.md")
    );
}

#[test]
fn a_teachers_own_exercise_is_not_released() {
    let course = TestCourse::acquire();
    let released = course::files::read_released(&course.root).unwrap();
    course
        .run_rocks(&["new-exercise", "wall-bounce", "--lesson", "2"])
        .assert_status(0);
    let is_own = |path: &String| path.contains("wall-bounce");
    assert!(
        course::files::list_course_files(&course.root)
            .unwrap()
            .iter()
            .any(is_own)
    );
    assert_eq!(
        course::files::read_released(&course.root).unwrap(),
        released
    );
}
