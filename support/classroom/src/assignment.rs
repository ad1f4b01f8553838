//! Which exercises count, for how many points, and the secret that seeds their cases.

use crate::record::{round_points, sum_points};
use crate::text::to_single_line;
use anyhow::{Context, Result, anyhow, bail, ensure};
use course::fs::{acquire_lock, write_atomically};
use course::{Course, Exercise, read_toml};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

/// The students' copy, at the root of a handout.
pub const PUBLIC_FILE: &str = "assignment.toml";
/// The secret for marking without an assignment file. It is in `my-work/`, which no handout holds.
const DEFAULT_SECRET_FILE: &str = ".grading-secret";
const MIN_SECRET_LENGTH: usize = 12;
const MAX_POINTS: f64 = 100_000.0;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AssignmentFile {
    title: Option<String>,
    secret: Option<String>,
    pub exercises: BTreeMap<String, f64>,
}

pub struct Assignment<'a> {
    pub title: String,
    pub(crate) secret: String,
    /// With their points, in the course's order.
    pub exercises: Vec<(&'a Exercise, f64)>,
}

impl<'a> Assignment<'a> {
    pub fn read(course: &'a Course, file: &Path) -> Result<Assignment<'a>> {
        let AssignmentFile {
            title,
            secret,
            exercises,
        } = read_toml(file)?;
        let (name, stem) = (file.display(), file.file_stem().unwrap_or_default());
        let title = title.filter(|it| !it.trim().is_empty());
        let title = title.unwrap_or(stem.to_string_lossy().into());
        ensure!(
            !title.contains(char::REPLACEMENT_CHARACTER),
            "{name}: `title` is not valid UTF-8; save the file as UTF-8"
        );
        let Some(secret) = secret.filter(|it| it.chars().count() >= MIN_SECRET_LENGTH) else {
            bail!(
                "{name} needs a secret of {MIN_SECRET_LENGTH} characters or more, which a handout's \
                 copy does not have. Above [exercises], write a line such as: secret = \"{}\"",
                generate_secret()?
            )
        };
        let exercises = resolve_names(course, exercises).with_context(|| name.to_string())?;
        Ok(Assignment {
            title: to_single_line(&title),
            secret,
            exercises,
        })
    }

    /// One point for each exercise, with the course directory's default secret.
    pub fn from_names(course: &'a Course, names: &[String]) -> Result<Assignment<'a>> {
        Ok(Assignment {
            title: to_single_line(&names.join(", ")),
            exercises: resolve_names(course, names.iter().map(|name| (name.clone(), 1.0)))?,
            secret: read_default_secret(course)?,
        })
    }

    pub fn sum_points(&self) -> f64 {
        sum_points(self.exercises.iter().map(|(_, points)| *points))
    }

    pub(crate) fn contains(&self, exercise: &Exercise) -> bool {
        self.exercises
            .iter()
            .any(|(it, _)| it.name == exercise.name)
    }

    /// The assignment's file without the secret.
    pub(crate) fn format_public_file(&self) -> Result<String> {
        let exercises = self.exercises.iter();
        Ok(toml::to_string(&AssignmentFile {
            title: Some(self.title.clone()),
            secret: None,
            exercises: exercises
                .map(|(it, points)| (it.name.clone(), *points))
                .collect(),
        })?)
    }
}

/// Validates the points, and orders the exercises as the course does.
fn resolve_names(
    course: &Course,
    entries: impl IntoIterator<Item = (String, f64)>,
) -> Result<Vec<(&Exercise, f64)>> {
    let mut points_by_name = BTreeMap::new();
    for (name, points) in entries {
        ensure!(
            (0.01..=MAX_POINTS).contains(&points),
            "`{name}` is worth {points} points, and must be worth 0.01 to {MAX_POINTS}"
        );
        let name = &course.find_exercise(&name)?.name;
        let previous = points_by_name.insert(name, round_points(points));
        ensure!(previous.is_none(), "`{name}` is named twice");
    }
    ensure!(
        !points_by_name.is_empty(),
        "it names no exercise; below [exercises], write lines such as: move-once = 4"
    );
    let exercises = course.exercises();
    Ok(exercises
        .filter_map(|it| Some((it, *points_by_name.get(&it.name)?)))
        .collect())
}

fn generate_secret() -> Result<String> {
    let generate_half =
        || getrandom::u64().map_err(|error| anyhow!("cannot generate a secret: {error}"));
    Ok(format!(
        "{:016x}{:016x}",
        generate_half()?,
        generate_half()?
    ))
}

/// Generates the secret on first use.
fn read_default_secret(course: &Course) -> Result<String> {
    let file = course.my_work_directory().join(DEFAULT_SECRET_FILE);
    let _lock = acquire_lock(&course.my_work_directory(), "secret")?;
    if !file.exists() {
        write_atomically(&file, generate_secret()?)?;
    }
    Ok(fs_err::read_to_string(file)?)
}
