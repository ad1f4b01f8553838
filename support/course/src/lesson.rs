//! One directory of `chapters/`.

use crate::exercise::{BASE, Exercise};
use crate::files::list_subdirectories;
use crate::fs::get_file_name;
use crate::sources::Sources;
use crate::toml_file::read_toml;
use anyhow::{Context, Result};
use engine_core::art::Sheet;
use snapshots::Suite;
use std::path::{Path, PathBuf};

pub struct Lesson {
    pub number: u32,
    /// The name of its directory and its chapter, such as `05-flag`.
    pub name: String,
    /// The `description` of its package.
    pub title: String,
    /// The game that it grows, which also names its sprite sheet.
    pub game: String,
    pub directory: PathBuf,
    /// The practice first.
    pub exercises: Vec<Exercise>,
    pub(crate) manifest: toml::Table,
}

impl Lesson {
    /// Returns `None` for a directory that is no lesson: one such as `NN-name` is a lesson if it
    /// holds the package `chNN-name`. An ignored directory that may hold work adds to `warnings`.
    pub(crate) fn read(directory: &Path, warnings: &mut Vec<String>) -> Result<Option<Lesson>> {
        let (name, file) = (get_file_name(directory), directory.join("Cargo.toml"));
        let number = name
            .split_once('-')
            .and_then(|(number, _)| number.parse().ok());
        let manifest: toml::Table = match number.is_some() && file.exists() {
            true => read_toml(&file)?,
            false => toml::Table::new(),
        };
        let get_package_value = |keys: &str| {
            let value = keys
                .split('.')
                .fold(manifest.get("package"), |value, key| value?.get(key));
            let text = value.and_then(toml::Value::as_str).map(String::from);
            text.with_context(|| format!("{} has no `package.{keys}`", file.display()))
        };
        let is_lesson =
            get_package_value("name").is_ok_and(|package| package == format!("ch{name}"));
        let Some(number) = number.filter(|_| is_lesson) else {
            if ["Cargo.toml", "src", "exercises"]
                .iter()
                .any(|entry| directory.join(entry).exists())
            {
                warnings.push(format!(
                    "chapters/{name} is ignored, because it is not a lesson: a directory `NN-name` \
                     with the package `chNN-name`"
                ));
            }
            return Ok(None);
        };
        let mut exercises = Vec::new();
        for directory in list_subdirectories(&directory.join("exercises"))? {
            exercises.extend(Exercise::read(&directory, &name, warnings)?);
        }
        // A teacher's own exercises follow the course's three.
        exercises.sort_by_key(|exercise| (exercise.directory.join(BASE).exists(), exercise.kind));
        Ok(Some(Lesson {
            number,
            title: get_package_value("description")?,
            game: get_package_value("metadata.lesson.game")?,
            name,
            directory: directory.to_path_buf(),
            exercises,
            manifest,
        }))
    }

    /// Its name without the number, such as `flag`.
    pub fn short_name(&self) -> &str {
        self.name.split_once('-').map_or("", |(_, name)| name)
    }

    /// The name of its package and its binary, such as `ch05-flag`.
    pub fn package_name(&self) -> String {
        format!("ch{}", self.name)
    }

    /// Its source as an ordinary crate has it: every file side by side, and no `#[path]`.
    pub fn read_sources(&self) -> Result<Sources> {
        Sources::read_lesson(&self.directory.join("src"))
    }

    /// The scenarios that it must pass.
    pub fn read_suite(&self) -> Result<Suite> {
        Ok(Suite::read(&self.directory.join("tests"))?)
    }

    /// Its game's sprites, which also give each glyph a name.
    pub fn read_sheet(&self) -> Result<Sheet> {
        let file = self
            .directory
            .join(format!("../../support/engine/art/{}.txt", self.game));
        Ok(Sheet::parse(&engine_core::text::read(&file)?)?)
    }
}
