//! Builds submissions and assignments for tests, in a copy of the course.

use course::Stage;
pub use course::fs::Files;
use rocks_tests::{CommandOutput, TestCourse, run_command};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const RUN: &str = "run-to-wall";
pub const SOLUTION: &str = "chapters/02-player/exercises/run-to-wall/solution/world.rs";
/// It is split, because `handout` fails if a released file, such as this one, holds the secret.
pub const SECRET: &str = concat!("a secret ", "for the tests");
pub const FULL_MARKS: &str = "6,6,6";
pub const BLANK_MARKS: &str = ",,6";
const RUN_SIGNATURE: &str = "pub fn run_to_wall(&mut self, direction: Direction) {";

/// The `src` directory of an exercise at one stage.
pub fn load_stage(exercise: &str, stage: Stage) -> Files {
    let course = rocks_tests::open_course();
    let sources = course.assemble_sources(course.find_exercise(exercise).unwrap(), stage);
    let file = |(name, text): (String, String)| (format!("src/{name}"), text.into());
    sources.unwrap().0.into_iter().map(file).collect()
}

pub fn load_solution() -> Files {
    load_stage(RUN, Stage::Solution)
}

/// The solution, with these statements at the start of each run.
pub fn inject_code(statements: &str) -> Files {
    let mut files = load_solution();
    let world = String::from_utf8(files["src/world.rs"].clone()).unwrap();
    assert!(world.contains(RUN_SIGNATURE));
    let world = world.replace(RUN_SIGNATURE, &format!("{RUN_SIGNATURE}\n{statements}"));
    files.insert("src/world.rs".into(), world.into());
    files
}

/// Like `inject_code`, for the runs that only the rule `runs-up-and-down` tests: upward, over floor.
pub fn inject_upward_code(statements: &str) -> Files {
    let ahead = "self.map.get(self.player.step(direction))";
    inject_code(&format!(
        "if direction == Direction::Up && {ahead} == crate::room::FLOOR {{ {statements} }}"
    ))
}

/// Fails `runs-up-and-down` and therefore `random-plays`: two of the four rules.
pub fn create_partial_solution() -> Files {
    inject_upward_code("return;")
}

pub fn create_file(path: &str, bytes: impl Into<Vec<u8>>) -> Files {
    Files::from([(path.to_string(), bytes.into())])
}

pub fn add_prefix(directory: &str, files: Files) -> Files {
    let moved = |(path, bytes)| (format!("{directory}/{path}"), bytes);
    files.into_iter().map(moved).collect()
}

pub fn put_in_my_work(work: Files) -> Files {
    add_prefix(&format!("my-work/{RUN}"), work)
}

pub fn rename_files(files: Files, new: impl Fn(&str) -> String) -> Files {
    let rename = |(path, bytes): (String, _)| (new(&path), bytes);
    files.into_iter().map(rename).collect()
}

pub fn merge_files<const N: usize>(parts: [Files; N]) -> Files {
    parts.into_iter().flatten().collect()
}

pub fn create_zip(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn write_tree(directory: &Path, files: Files) {
    course::fs::write_files(directory, &files).unwrap();
}

pub fn read_json(file: &Path) -> serde_json::Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// Starts a command as a kernel without Landlock would.
pub fn run_without_landlock(command: &mut Command) -> CommandOutput {
    use seccompiler::SeccompAction::{Allow, Errno};
    let calls = [(libc::SYS_landlock_create_ruleset, vec![])].into();
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter =
        seccompiler::SeccompFilter::new(calls, Allow, Errno(libc::ENOSYS as u32), processor);
    let filter: seccompiler::BpfProgram = filter.unwrap().try_into().unwrap();
    // The filter applies to this thread and its child processes.
    std::thread::scope(|scope| {
        let filtered =
            scope.spawn(|| seccompiler::apply_filter(&filter).map(|()| run_command(command)));
        filtered.join().unwrap().unwrap()
    })
}

/// The work is in `class/`, the assignment is `lab.toml`, and the marks go to `marks/`.
pub struct Class(pub TestCourse);

impl Class {
    /// `points` are the lines below `[exercises]`.
    pub fn new(points: &str) -> Class {
        let directory = TestCourse::acquire();
        let assignment = format!("secret = \"{SECRET}\"\n[exercises]\n{points}\n");
        directory.write("lab.toml", &assignment);
        Class(directory)
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.root.join(path)
    }

    pub fn add_files(&self, files: Files) {
        write_tree(&self.path("class"), files);
    }

    /// A student with a course directory.
    pub fn add_student(&self, name: &str, work: Files) {
        self.add_files(add_prefix(&format!("{name}/my-work/{RUN}"), work));
    }

    pub fn create_grade_command(&self, submissions: &str, flags: &[&str]) -> Command {
        let grade = [
            "grade",
            submissions,
            "--assignment",
            "lab.toml",
            "--out",
            "marks",
        ];
        self.0.create_command(&[&grade, flags].concat())
    }

    pub fn grade(&self, flags: &[&str]) -> CommandOutput {
        run_command(&mut self.create_grade_command("class", flags))
    }

    /// Asserts the whole of `grades.csv`: each student's cells, with `,` between.
    #[track_caller]
    pub fn assert_marks(&self, expected: &[(&str, &str)]) {
        let mut table = csv::Reader::from_path(self.path("marks/grades.csv")).unwrap();
        let row =
            |row: csv::StringRecord| (row[0].to_string(), Vec::from_iter(&row)[1..].join(","));
        let mut found: Vec<_> = table.records().map(Result::unwrap).map(row).collect();
        let mut expected = Vec::from_iter(expected.iter().map(|it| (it.0.into(), it.1.into())));
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
    }

    pub fn read_feedback(&self, student: &str) -> String {
        self.0
            .read(&format!("marks/feedback/{student}/feedback.txt"))
    }
}
