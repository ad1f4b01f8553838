//! The students' course directory. It is built from an allow-list: the released files, and the
//! students' part of each selected exercise.

use crate::assignment::{Assignment, PUBLIC_FILE};
use anyhow::{Context, Result, ensure};
use course::cases::{EXPORTED_CASES, PUBLIC_SEED};
use course::files::{BUILT_BOOK, PRIVATE, RELEASED_LIST, read_released};
use course::fs::{Files, get_file_name, list_entries};
use course::{BASE, Course, Exercise, Kind, PREVIOUS_BASE, Sources, Stage};
use encoding_rs::UTF_8;
use grader::{Kit, load_cases};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::path::Path;

/// Released directories that hold solved exercises.
const SOLVED_DIRECTORIES: [&str; 2] = ["support/classroom/sample", "tests/tests/stored"];

pub struct Handout<'a> {
    course: &'a Course,
    /// Everything except for the expected frames.
    pub(crate) files: Files,
    /// Each challenge, with the path of its expected frames.
    challenges: Vec<(String, &'a Exercise)>,
    /// The names of the teacher's own exercises that it holds.
    pub own_exercises: Vec<String>,
}

impl<'a> Handout<'a> {
    /// Of the teacher's own exercises, selects those of `assignment`, or all if that is `None`.
    pub fn new(course: &'a Course, assignment: Option<&Assignment>) -> Result<Handout<'a>> {
        let released = BTreeSet::from_iter(read_released(&course.root)?);
        let is_course_file = |path: &&String| {
            let is_solved = SOLVED_DIRECTORIES
                .iter()
                .any(|it| Path::new(path).starts_with(it));
            !is_solved && split_exercise_path(path).is_none() && course.root.join(path).exists()
        };
        let mut paths = Vec::from_iter(released.iter().filter(is_course_file).cloned());
        let (mut own_exercises, mut challenges) = (Vec::new(), Vec::new());
        for exercise in course.exercises() {
            let directory = format!("chapters/{}/exercises/{}", exercise.lesson, exercise.name);
            if !released.contains(&format!("{directory}/exercise.toml"))
                || exercise.directory.join(PRIVATE).exists()
            {
                if assignment.is_some_and(|it| !it.contains(exercise)) {
                    continue;
                }
                ensure!(
                    released.contains(&format!("chapters/{}/Cargo.toml", exercise.lesson)),
                    "the lesson {} of `{}` is not a released one; add its files to {RELEASED_LIST}",
                    exercise.lesson,
                    exercise.name
                );
                own_exercises.push(exercise.name.clone());
            }
            let files = list_student_files(course, exercise)?;
            // A practice's solution is its lesson, which the handout holds.
            if exercise.kind == Kind::Challenge {
                challenges.push((format!("{directory}/{EXPORTED_CASES}"), exercise));
            }
            paths.extend(files.iter().map(|file| format!("{directory}/{file}")));
        }

        let mut files = Files::new();
        for path in paths {
            let contents = fs_err::read(course.root.join(&path))?;
            // This decodes UTF-16 too, if the file has a byte-order mark.
            ensure!(
                !assignment.is_some_and(|it| UTF_8.decode(&contents).0.contains(&it.secret)),
                "{path} holds the assignment's secret; remove it there, or choose another secret"
            );
            files.insert(path, contents);
        }
        check_workspace_members(course, &files)?;
        if let Some(assignment) = assignment {
            files.insert(PUBLIC_FILE.into(), assignment.format_public_file()?.into());
        }
        // Students who hand in a repository must be able to commit their work.
        let ignore_file = files.entry(".gitignore".into()).or_default();
        let text = String::from_utf8_lossy(ignore_file);
        let patterns = Vec::from_iter(text.lines().filter(|line| *line != "/my-work/"));
        *ignore_file = format!("{}\n!/{PUBLIC_FILE}\n", patterns.join("\n")).into();
        Ok(Handout {
            course,
            challenges,
            files,
            own_exercises,
        })
    }

    /// All files, with each challenge's cases for the public seed in place of its solutions.
    pub fn generate_files(&self) -> Result<Files> {
        let kit = Kit::prepare(self.course)?;
        let export_cases = |(path, exercise): &(String, &Exercise)| {
            let cases = load_cases(self.course, &kit, exercise, PUBLIC_SEED);
            let cases = cases.with_context(|| format!("cannot hand out `{}`", exercise.name))?;
            Ok((path.clone(), cases.to_toml()?.into()))
        };
        let mut files: Files = self
            .challenges
            .par_iter()
            .map(export_cases)
            .collect::<Result<_>>()?;
        files.extend(self.files.clone());
        update_released_list(&mut files);
        Ok(files)
    }

    /// The outermost paths below `directory` that the handout lacks, each directory with a final
    /// `/`. Omits solutions, generated files and hidden files.
    pub fn list_omitted_paths(&self, directory: &str) -> Result<Vec<String>> {
        let mut omitted = Vec::new();
        for entry in list_entries(&self.course.root.join(directory))? {
            let name = get_file_name(&entry);
            let (path, prefix) = (format!("{directory}{name}"), format!("{directory}{name}/"));
            let is_solution = matches!(
                split_exercise_path(&path),
                Some("solution" | "second" | "wrong" | "survivors.toml" | EXPORTED_CASES | PRIVATE)
            ) || SOLVED_DIRECTORIES.contains(&path.as_str());
            let is_generated =
                name == "target" || [BUILT_BOOK, RELEASED_LIST].contains(&path.as_str());
            let next_file = self.files.range(prefix.clone()..).next();
            if next_file.is_some_and(|(file, _)| file.starts_with(&prefix)) {
                omitted.extend(self.list_omitted_paths(&prefix)?);
            } else if !(self.files.contains_key(&path)
                || is_solution
                || is_generated
                || name.starts_with('.'))
            {
                omitted.push(if entry.is_dir() { prefix } else { path });
            }
        }
        Ok(omitted)
    }
}

/// Makes `RELEASED_LIST` list exactly `files`.
pub fn update_released_list(files: &mut Files) {
    files.entry(RELEASED_LIST.into()).or_default();
    let list: String = files.keys().map(|path| format!("{path}\n")).collect();
    files.insert(RELEASED_LIST.into(), list.into());
}

/// For a path inside an exercise's directory, the rest of the path.
fn split_exercise_path(path: &str) -> Option<&str> {
    match Vec::from_iter(path.splitn(5, '/'))[..] {
        ["chapters", _, "exercises", _, rest] => Some(rest),
        _ => None,
    }
}

/// The files that `start` and `check` need, by their paths from the exercise's directory.
fn list_student_files(course: &Course, exercise: &Exercise) -> Result<Vec<String>> {
    let starter = course.assemble_sources(exercise, Stage::Starter)?.0;
    let is_module = |name: &str| {
        let stem = name.strip_suffix(".rs");
        stem.is_some_and(|it| it.chars().all(|it| it.is_alphanumeric() || it == '_'))
    };
    let is_included = |name: &str| {
        let mut modules = starter.iter().filter(|(name, _)| is_module(name));
        modules.any(|(_, source)| source.contains(&format!("(\"{name}\")")))
    };
    let starter_files = starter.keys().filter(|it| is_module(it) || is_included(it));
    let scenarios = exercise.rules.iter().flat_map(|rule| rule.scenarios());
    let mut files = Vec::from(["exercise.toml", "task.md"].map(String::from));
    files.extend(starter_files.map(|name| format!("starter/{name}")));
    files.extend(scenarios.map(|name| format!("scenarios/{name}.txt")));
    for base in [BASE, PREVIOUS_BASE] {
        let names = Sources::read(&exercise.directory.join(base))?.0.into_keys();
        files.extend(names.map(|name| format!("{base}/{name}")));
    }
    // The other starter files and scenarios come from the lesson.
    files.retain(|file| exercise.directory.join(file).exists());
    Ok(files)
}

/// Cargo builds nothing in a workspace that lacks a member.
fn check_workspace_members(course: &Course, files: &Files) -> Result<()> {
    let manifest: toml::Table = course::read_toml(&course.root.join("Cargo.toml"))?;
    let members = manifest
        .get("workspace")
        .and_then(|it| it.get("members")?.as_array());
    for member in members.context("Cargo.toml has no `workspace.members`")? {
        let member = member.as_str().unwrap_or_default().trim_end_matches('/');
        ensure!(
            member.contains('*') || files.contains_key(&format!("{member}/Cargo.toml")),
            "Cargo.toml lists the workspace member `{member}`, which the handout would lack; add \
             its files to {RELEASED_LIST}, or remove it from `members`"
        );
    }
    Ok(())
}
