//! Assembles an exercise's starter, solutions and wrong answers from the lessons' code.

use crate::catalog::Course;
use crate::exercise::{BASE, Exercise, Kind, PREVIOUS_BASE, Stage, StarterBase};
use crate::files::{PRIVATE, list_files, list_plain_files, list_subdirectories};
use crate::fs::get_file_name;
use crate::hash::{hash_files, hash_value};
use crate::items::measure_header;
use crate::overlay;
use crate::sources::{MAIN, Sources};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

/// The directory of an exercise's known wrong answers.
const WRONG_ANSWERS: &str = "wrong";

impl Course {
    /// An exercise's whole source at one stage.
    pub fn assemble_sources(&self, exercise: &Exercise, stage: Stage) -> Result<Sources> {
        let read_lesson = || self.read_base(exercise);
        let base = match (exercise.kind, stage, exercise.from) {
            (Kind::Practice | Kind::Drill, Stage::Solution | Stage::Second, _) => {
                return read_lesson();
            }
            (Kind::Practice, Stage::Starter, StarterBase::Previous) => {
                self.assemble_practice_base(exercise, &read_lesson()?)
            }
            (_, Stage::Starter, _) => read_lesson(),
            (Kind::Challenge, _, _) => {
                let (name, directory) = (&exercise.name, stage.name());
                ensure!(
                    exercise.directory.join(directory).is_dir(),
                    "this course folder does not hold the `{directory}` of `{name}`"
                );
                self.assemble_sources(exercise, Stage::Starter)
            }
        };
        base.and_then(|base| apply_stage(base, exercise, stage))
            .with_context(|| format!("the {} of `{}`", stage.name(), exercise.name))
    }

    /// Each directory in `wrong/` laid over the solution, with its path from the exercise. Files
    /// directly in `wrong/` are one more answer.
    pub fn assemble_wrong_answers(&self, exercise: &Exercise) -> Result<Vec<(String, Sources)>> {
        let root = exercise.directory.join(WRONG_ANSWERS);
        let name_directory =
            |path: PathBuf| (format!("{WRONG_ANSWERS}/{}/", get_file_name(&path)), path);
        let mut directories =
            Vec::from_iter(list_subdirectories(&root)?.into_iter().map(name_directory));
        if list_plain_files(&root)?
            .iter()
            .any(|file| file.extension() == Some("rs".as_ref()))
        {
            directories.push((format!("{WRONG_ANSWERS}/"), root));
        }
        let assemble = |(name, directory): (String, PathBuf)| {
            let solution = self.assemble_sources(exercise, Stage::Solution)?;
            Ok((name, apply_overlays(solution, &directory)?))
        };
        directories.into_iter().map(assemble).collect()
    }

    /// Hashes everything that the exercise's rules and stages are made from, without assembling them.
    pub fn hash_exercise_inputs(&self, exercise: &Exercise) -> Result<String> {
        let previous = self.read_previous_base(exercise)?.map(|sources| sources.0);
        let own_hash = hash_files(&exercise.directory, &list_files(&exercise.directory, "")?)?;
        hash_value(&(
            &exercise.name,
            own_hash,
            self.read_base(exercise)?.0,
            previous,
        ))
    }

    /// The lesson's source, or the exercise's own copy of it.
    fn read_base(&self, exercise: &Exercise) -> Result<Sources> {
        let own_copy = exercise.directory.join(BASE);
        if own_copy.is_dir() {
            return Sources::read(&own_copy);
        }
        ensure!(
            !exercise.directory.join(PRIVATE).exists(),
            "`{}` was written for the lessons of version 0.1.0, and has no copy of them in {BASE}/. \
             In a git checkout, run:\n\n    git worktree add ../course-0.1.0 8a64cea\n    \
             cargo run -- migrate --from ../course-0.1.0\n",
            exercise.name
        );
        self.find_lesson_of(exercise)?.read_sources()
    }

    /// For a practice, the same for the lesson before, if there is one.
    fn read_previous_base(&self, exercise: &Exercise) -> Result<Option<Sources>> {
        let own_copy = exercise.directory.join(PREVIOUS_BASE);
        if own_copy.is_dir() {
            return Sources::read(&own_copy).map(Some);
        }
        let previous = self.find_previous_lesson(self.find_lesson_of(exercise)?);
        let previous = previous.filter(|_| exercise.kind == Kind::Practice);
        previous.map(|lesson| lesson.read_sources()).transpose()
    }

    /// The previous lesson's code, with what the practice supplies from its own lesson.
    fn assemble_practice_base(&self, exercise: &Exercise, lesson: &Sources) -> Result<Sources> {
        let mut sources = self
            .read_previous_base(exercise)?
            .context("no lesson comes before")?;
        for supplied in &exercise.supplied {
            let (file, item) = split_address(supplied);
            let finished = lesson.get_file(file)?;
            let copy_header = || finished[..measure_header(finished)].to_string();
            let text = sources
                .0
                .entry(file.to_string())
                .or_insert_with(copy_header);
            match item {
                Some(item) => overlay::copy_item(text, finished, item).context(file.to_string())?,
                None => *text = finished.to_string(),
            }
        }
        // Its opening comment links to the chapter that the learner is reading.
        let (main, finished) = (
            sources.0.entry(MAIN.into()).or_default(),
            lesson.get_file(MAIN)?,
        );
        main.replace_range(
            ..measure_header(main),
            &finished[..measure_header(finished)],
        );
        Ok(sources)
    }
}

fn apply_stage(mut sources: Sources, exercise: &Exercise, stage: Stage) -> Result<Sources> {
    for removed in exercise.remove.get(&stage).into_iter().flatten() {
        let (file, item) = split_address(removed);
        let mut text = sources.get_file(file)?.to_string();
        sources.0.remove(file);
        if let Some(item) = item {
            overlay::remove_item(&mut text, item).context(file.to_string())?;
            sources.0.insert(file.to_string(), text);
        }
    }
    apply_overlays(sources, &exercise.directory.join(stage.name()))
}

/// Lays each file of `directory` over the source file with its name.
fn apply_overlays(mut sources: Sources, directory: &Path) -> Result<Sources> {
    for file in list_plain_files(directory)? {
        let (name, overlay) = (get_file_name(&file), engine_core::text::read(&file)?);
        let text = match sources.0.get(&name) {
            Some(base) if name.ends_with(".rs") => {
                overlay::apply(base, &overlay).with_context(|| file.display().to_string())?
            }
            _ => overlay,
        };
        sources.0.insert(name, text);
    }
    sources.declare_modules()?;
    Ok(sources)
}

/// Splits `world.rs::World::new` after the file's name.
fn split_address(address: &str) -> (&str, Option<&str>) {
    match address.split_once("::") {
        Some((file, item)) => (file, Some(item)),
        None => (address, None),
    }
}
