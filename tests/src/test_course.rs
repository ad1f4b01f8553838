//! A copy of the course for a test to work in, so that nobody's own `my-work/` is touched.

use crate::{CommandOutput, build_binary, get_course_root, run_command};
use course::Course;
use course::cases::{CaseSet, PUBLIC_SEED};
use grader::{Kit, load_cases};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

const CLASSROOM_COMMANDS: [&str; 5] = ["submit", "handout", "grade", "autograder", "new-exercise"];

/// The copy, for one test at a time. It keeps its build directory from test to test, and nothing else.
pub struct TestCourse {
    pub root: PathBuf,
    _lock: File,
}

impl TestCourse {
    pub fn acquire() -> TestCourse {
        let copy = get_course_root().join("target/tmp/a côurse");
        fs::create_dir_all(&copy).expect("the directory can be made");
        let lock = File::create(copy.with_extension("lock")).expect("the lock can be made");
        lock.lock().expect("the lock can be taken");
        mirror_course(get_course_root(), &copy).expect("the course can be copied");
        TestCourse {
            root: copy,
            _lock: lock,
        }
    }

    /// A command that starts `rocks` in this directory, as an installed one would be.
    pub fn create_command(&self, arguments: &[&str]) -> Command {
        // `rocks` would build the classroom's executable in each course directory. `stored.rs` and
        // `install.rs` test that; here the checkout's build is started directly.
        let is_for_class = arguments
            .first()
            .is_some_and(|name| CLASSROOM_COMMANDS.contains(name));
        let package = if is_for_class {
            "rocks-classroom"
        } else {
            "rocks"
        };
        let mut command = Command::new(build_binary(package));
        command.args(arguments).current_dir(&self.root);
        for name in [
            "CARGO_PKG_NAME",
            "CARGO_TARGET_DIR",
            "CLICOLOR_FORCE",
            "DISPLAY",
            "PWD",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn run_rocks(&self, arguments: &[&str]) -> CommandOutput {
        run_command(&mut self.create_command(arguments))
    }

    /// Starts an exercise, and puts its solution in place of the starter.
    pub fn solve(&self, exercise: &str) {
        let work = format!("my-work/{exercise}");
        self.run_rocks(&["solution", exercise, "--out", &work])
            .assert_status(0);
    }

    pub fn open(&self) -> Course {
        Course::open(&self.root).expect("the course opens")
    }

    pub fn prepare_kit(&self) -> Kit {
        Kit::prepare(&self.open()).expect("the kit builds")
    }

    pub fn load_public_cases(&self, exercise: &str) -> CaseSet {
        let course = self.open();
        let exercise = course.find_exercise(exercise).expect("the exercise exists");
        load_cases(&course, &self.prepare_kit(), exercise, PUBLIC_SEED).expect("the solutions play")
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).expect("the file can be read")
    }

    pub fn write(&self, file: &str, text: &str) {
        let file = self.root.join(file);
        fs::create_dir_all(file.with_file_name("")).expect("the directory can be made");
        fs::write(file, text).expect("the file can be written");
    }

    /// Replaces the first `old` in a file, which must have one.
    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old:?}");
        self.write(file, &text.replacen(old, new, 1));
    }
}

/// Leaves equal files alone, so that what was built from them stays up to date.
fn mirror_course(from: &Path, to: &Path) -> std::io::Result<()> {
    for entry in fs::read_dir(to)? {
        let entry = entry?;
        let mut kept_names = course::files::TOP_LEVEL_ENTRIES.iter().chain(&["target"]);
        if !kept_names.any(|name| entry.file_name() == **name) {
            fs::remove_dir_all(entry.path()).or_else(|_| fs::remove_file(entry.path()))?;
        }
    }
    let files = course::files::list_course_files(from)?;
    for old in course::files::list_course_files(to)? {
        if !files.contains(&old) {
            fs::remove_file(to.join(&old))?;
            let directories = Path::new(&old).ancestors().skip(1);
            directories
                .take_while(|parent| fs::remove_dir(to.join(parent)).is_ok())
                .for_each(drop);
        }
    }
    for file in files {
        let (bytes, copy) = (fs::read(from.join(&file))?, to.join(&file));
        if fs::read(&copy).ok().as_ref() != Some(&bytes) {
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::write(copy, bytes)?;
        }
    }
    Ok(())
}
