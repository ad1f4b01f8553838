//! A course directory, and the lookup of its lessons and exercises.

use crate::exercise::Exercise;
use crate::files::list_subdirectories;
use crate::lesson::Lesson;
use crate::toml_file::read_toml;
use anyhow::{Error, Result, anyhow, bail};
use std::path::{Path, PathBuf};

/// The similarity from which a known name is suggested for an unknown one.
const MIN_SIMILARITY: f64 = 0.75;

pub struct Course {
    pub root: PathBuf,
    /// In the order of their numbers.
    pub lessons: Vec<Lesson>,
    /// A message for each directory that was ignored although it may hold a lesson or an exercise.
    pub warnings: Vec<String>,
}

impl Course {
    /// Opens the course that contains `path`, or that the work crate at or above `path` depends on.
    pub fn find(path: &Path) -> Result<Course> {
        let path = std::path::absolute(path)?;
        let candidates = path.ancestors().map(Path::to_path_buf);
        let mut candidates = candidates.chain(path.ancestors().filter_map(read_course_path));
        match candidates.find(|directory| Course::is_course_directory(directory)) {
            Some(root) => Course::open(&root),
            None => bail!(
                "{} is not inside a course folder; go to yours, or make one with `rocks init DIR`",
                path.display()
            ),
        }
    }

    pub fn is_course_directory(directory: &Path) -> bool {
        directory.join("chapters").is_dir() && directory.join("support/engine").is_dir()
    }

    pub fn open(root: &Path) -> Result<Course> {
        let (mut lessons, mut warnings) = (Vec::new(), Vec::new());
        for directory in list_subdirectories(&root.join("chapters"))? {
            lessons.extend(Lesson::read(&directory, &mut warnings)?);
        }
        let course = Course {
            root: root.to_path_buf(),
            lessons,
            warnings,
        };
        let mut exercises = Vec::from_iter(course.exercises());
        exercises.sort_by_key(|exercise| &exercise.name);
        if let Some([first, second]) = exercises
            .array_windows()
            .find(|[left, right]| left.name == right.name)
        {
            let (name, first, second) = (&first.name, &first.lesson, &second.lesson);
            bail!("two exercises are named `{name}`, in {first} and in {second}; rename one");
        }
        Ok(course)
    }

    /// The lesson for a query such as `5`, `flag`, `05-flag`, `ch05-flag` or `chapters/05-flag/`.
    pub fn find_lesson(&self, query: &str) -> Result<&Lesson> {
        let name = query.to_lowercase();
        let by_name = self.lessons.iter().find(|lesson| {
            name.parse() == Ok(lesson.number)
                || [lesson.short_name(), &lesson.name, &lesson.package_name()]
                    .contains(&name.as_str())
        });
        let by_path = || {
            self.lessons
                .iter()
                .find(|lesson| is_within(query.as_ref(), &lesson.directory))
        };
        let known_names = self.lessons.iter().map(Lesson::short_name);
        by_name
            .or_else(by_path)
            .ok_or_else(|| report_unknown("lesson", query, known_names))
    }

    /// The lesson before this one, of whichever game.
    pub fn find_previous_lesson(&self, lesson: &Lesson) -> Option<&Lesson> {
        self.lessons
            .iter()
            .rfind(|other| other.number < lesson.number)
    }

    /// Every exercise, in the order in which a learner meets them.
    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.lessons.iter().flat_map(|lesson| &lesson.exercises)
    }

    /// The exercise for a name, or for a path at or below its work crate or its own directory.
    pub fn find_exercise(&self, query: &str) -> Result<&Exercise> {
        let find_by_name = |name: &str| {
            self.exercises()
                .find(|exercise| exercise.name.eq_ignore_ascii_case(name))
        };
        let path = Path::new(query);
        let find_by_path = || match path.exists() {
            true => self.find_exercise_containing(path),
            // The crate of an exercise that is not started yet.
            false => find_by_name(path.file_name()?.to_str()?),
        };
        let known_names = self.exercises().map(|exercise| exercise.name.as_str());
        find_by_name(query)
            .or_else(find_by_path)
            .ok_or_else(|| report_unknown("exercise", query, known_names))
    }

    pub fn find_exercise_containing(&self, path: &Path) -> Option<&Exercise> {
        self.exercises().find(|exercise| {
            let work = self.work_directory(exercise);
            [&work.join("src"), &work, &exercise.directory]
                .iter()
                .any(|directory| is_within(path, directory))
        })
    }

    pub fn find_lesson_of(&self, exercise: &Exercise) -> Result<&Lesson> {
        self.find_lesson(&exercise.lesson)
    }

    /// The directory that holds all of the learner's work.
    pub fn my_work_directory(&self) -> PathBuf {
        self.root.join("my-work")
    }

    /// The learner's crate for an exercise.
    pub fn work_directory(&self, exercise: &Exercise) -> PathBuf {
        self.my_work_directory().join(&exercise.name)
    }
}

/// Whether `path` or one of its ancestors is `directory`, after symlinks are resolved.
fn is_within(path: &Path, directory: &Path) -> bool {
    let (Ok(directory), Ok(path)) = (directory.canonicalize(), std::path::absolute(path)) else {
        return false;
    };
    // With `..`, an ancestor in the text need not be one on the disk.
    let is_plain = !path
        .components()
        .any(|component| component == std::path::Component::ParentDir);
    let mut candidates = path.ancestors().take(if is_plain { usize::MAX } else { 1 });
    candidates.any(|candidate| {
        candidate
            .canonicalize()
            .is_ok_and(|real| real.starts_with(&directory))
    })
}

/// The course directory that a work crate's manifest takes the engine from.
fn read_course_path(crate_directory: &Path) -> Option<PathBuf> {
    let manifest: toml::Table = read_toml(&crate_directory.join("Cargo.toml")).ok()?;
    let engine = manifest
        .get("dependencies")?
        .get("engine")?
        .get("path")?
        .as_str()?;
    Some(
        crate_directory
            .join(engine)
            .ancestors()
            .nth(2)?
            .to_path_buf(),
    )
}

fn report_unknown<'a>(
    kind: &str,
    query: &str,
    known_names: impl Iterator<Item = &'a str>,
) -> Error {
    let scores = known_names.map(|name| (strsim::jaro_winkler(&query.to_lowercase(), name), name));
    match scores.max_by(|left, right| left.0.total_cmp(&right.0)) {
        Some((score, name)) if score >= MIN_SIMILARITY => {
            anyhow!("there is no {kind} `{query}`; did you mean `{name}`?")
        }
        _ => anyhow!("there is no {kind} `{query}`; the `list` command shows them all"),
    }
}
