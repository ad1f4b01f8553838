//! Makes a teacher's own exercise self-contained, so that no change to a lesson can break it.
//!
//! In its first form such an exercise was laid over its lesson's files. A self-contained one has a
//! copy of those files in `base/`, and every scenario that it names in `scenarios/`.

use crate::exercise::{BASE, Exercise, Kind, PREVIOUS_BASE};
use crate::files::{PRIVATE, RELEASED_LIST, list_subdirectories, walk_files};
use crate::fs::{copy_durably, create_directory, get_file_name, write_atomically};
use crate::sources::Sources;
use anyhow::{Context, Result};
use snapshots::Suite;
use std::path::Path;

/// Migrates each exercise of the course at `root` that is not self-contained and for whose
/// `exercise.toml` `is_released` returns `false`. The lessons are taken from the course at
/// `lessons_root`. Each exercise is first copied to `backup`. Returns their names.
pub fn migrate_exercises(
    root: &Path,
    lessons_root: &Path,
    backup: &Path,
    is_released: impl Fn(&str) -> bool,
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for lesson in list_subdirectories(&root.join("chapters"))? {
        for directory in list_subdirectories(&lesson.join("exercises"))? {
            let lesson = get_file_name(&lesson);
            let path = format!("chapters/{lesson}/exercises/{}", get_file_name(&directory));
            // `new-exercise` wrote the first form only for lessons from before that list existed.
            let needs_older_lessons =
                directory.join(PRIVATE).exists() && lessons_root.join(RELEASED_LIST).exists();
            if is_released(&format!("{path}/exercise.toml"))
                || directory.join(BASE).exists()
                || needs_older_lessons
            {
                continue;
            }
            let Some(exercise) = Exercise::read(&directory, &lesson, &mut Vec::new())? else {
                continue;
            };
            for (relative, file) in walk_files(&directory, |_| true)? {
                copy_durably(&file, &backup.join(&path).join(relative))?;
            }
            make_self_contained(&exercise, lessons_root)
                .with_context(|| format!("cannot migrate {path}"))?;
            names.push(exercise.name);
        }
    }
    Ok(names)
}

/// Copies what `exercise` uses of the lessons at `lessons_root` into its own directory.
pub fn make_self_contained(exercise: &Exercise, lessons_root: &Path) -> Result<()> {
    let chapters = lessons_root.join("chapters");
    let lesson = chapters.join(&exercise.lesson);
    let suite = Suite::read(&lesson.join("tests"))?;
    for name in exercise.rules.iter().flat_map(|rule| rule.scenarios()) {
        let own_file = exercise.directory.join(format!("scenarios/{name}.txt"));
        if let Some(test) = suite
            .iter()
            .find(|test| test.name == *name && !own_file.exists())
        {
            write_atomically(&own_file, fs_err::read(&test.scenario)?)?;
        }
    }
    let earlier_lessons = list_subdirectories(&chapters)?
        .into_iter()
        .take_while(|other| *other != lesson);
    let previous = earlier_lessons
        .filter(|other| other.join("src").is_dir())
        .last();
    let previous = previous.filter(|_| exercise.kind == Kind::Practice);
    // `base/` comes last, because it marks the exercise as migrated.
    for (name, lesson) in [(PREVIOUS_BASE, previous), (BASE, Some(lesson))] {
        let destination = exercise.directory.join(name);
        if let Some(lesson) = lesson.filter(|_| !destination.exists()) {
            let sources = Sources::read_lesson(&lesson.join("src"))?;
            create_directory(&destination, |temporary| sources.write(temporary))?;
        }
    }
    Ok(())
}
