//! The result of marking one student. Every output is written from it.
//!
//! The serialized field names are the documented format of `results.json`.

use crate::text;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

pub const NOTHING_SUBMITTED: &str = "no work for this assignment was handed in";

#[derive(Deserialize, Serialize)]
pub struct StudentRecord {
    /// The directory's name, or the id in Canvas or Moodle.
    #[serde(rename = "student")]
    pub id: String,
    pub name: String,
    /// The student's directory in `feedback/`.
    #[serde(rename = "feedback")]
    pub feedback_directory: String,
    #[serde(flatten)]
    pub marks: Marks,
}

/// The marks of one submission.
#[derive(Clone, Deserialize, Serialize)]
pub struct Marks {
    /// `None` if nothing was submitted, or if an exercise needs the teacher's decision.
    pub total: Option<f64>,
    pub max: f64,
    pub notes: Vec<Note>,
    pub exercises: Vec<ExerciseMark>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct ExerciseMark {
    pub exercise: String,
    pub status: Status,
    pub score: Option<f64>,
    pub max: f64,
    /// More than one if the student submitted sources that differ.
    pub sources: Vec<SourceResult>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Marked,
    Missing,
    /// The submission is ambiguous. A note gives the cause.
    Undecided,
    GraderFault,
}

/// The result of one `src` directory.
#[derive(Clone, Deserialize, Serialize)]
pub struct SourceResult {
    pub path: String,
    pub sha256: String,
    pub score: f64,
    #[serde(rename = "refused")]
    pub build_error: Option<String>,
    pub rules: Vec<RuleResult>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct RuleResult {
    pub rule: String,
    pub passed: bool,
    pub failure: Option<FailureReport>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct FailureReport {
    /// The first difference, with the maps side by side.
    pub explanation: String,
    /// The contents of the scenario file that reproduces the failure.
    pub scenario: String,
}

/// An entry of the list that the teacher must review.
#[derive(Clone, Deserialize, Serialize)]
pub struct Note {
    #[serde(rename = "concern")]
    pub kind: NoteKind,
    pub text: String,
}

/// In order of decreasing severity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    GraderFault,
    Unreadable,
    #[serde(rename = "doubled")]
    Duplicate,
    Unmatched,
    /// Moodle records a submission, and the download has no file for it.
    NoFile,
    Missing,
    Draft,
    Late,
    /// A Moodle status that is not in English, or that contradicts the download.
    Status,
    /// A Canvas upload whose name is not that of the student whose id it has.
    Group,
    /// `--overwrite` replaced a mark in the gradebook.
    Changed,
    /// A file that was not read, or a mark in the gradebook that was not replaced.
    Skipped,
}

impl Display for NoteKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = serde_json::to_string(self).map_err(|_| fmt::Error)?;
        formatter.pad(&name.trim_matches('"').replace('-', " "))
    }
}

impl Note {
    pub(crate) fn new(kind: NoteKind, text: impl AsRef<str>) -> Note {
        let text = text::to_single_line(text.as_ref());
        Note { kind, text }
    }
}

impl StudentRecord {
    /// The name, followed by the id if that differs.
    pub fn format_label(&self) -> String {
        match self.name == self.id {
            true => self.name.clone(),
            false => format!("{} ({})", self.name, self.id),
        }
    }
}

impl ExerciseMark {
    pub fn get_scored_source(&self) -> Option<&SourceResult> {
        self.score.and(self.sources.first())
    }
}

/// Rounds to hundredths, so that a row of marks adds up as it is printed.
pub fn round_points(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

pub fn sum_points(points: impl Iterator<Item = f64>) -> f64 {
    // `sum` of no values is -0.0, which prints its sign.
    round_points(points.fold(0.0, |sum, addend| sum + addend))
}

/// The empty string for `None`.
pub fn format_points(points: Option<f64>) -> String {
    points.map(|it| it.to_string()).unwrap_or_default()
}
