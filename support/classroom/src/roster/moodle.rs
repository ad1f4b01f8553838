//! Interprets the names, groups and statuses of a Moodle grading worksheet.

use crate::collect::download::Upload;
use crate::collect::names::{Owner, Platform};
use crate::gradebook::StudentRow;
use crate::record::{NOTHING_SUBMITTED, Note, NoteKind};
use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;

/// Separates the parts of a status, as in `Submitted for grading - 2 hours late - Graded`.
const STATUS_SEPARATOR: &str = " - ";
const SUBMITTED: &str = "Submitted for grading";
const NO_SUBMISSION: &str = "No submission";
const DRAFT: &str = "Draft (not submitted)";
const REOPENED: &str = "Reopened";

/// Whether `cells` hold the names of most of the Moodle `owners`.
pub fn is_group_column(owners: &BTreeSet<Owner>, cells: &[&str]) -> bool {
    let groups = BTreeSet::from_iter(cells.iter().map(|it| normalize_name(it)));
    let owners = owners.iter().filter(|it| it.platform == Platform::Moodle);
    let (found, missing): (Vec<_>, Vec<_>) =
        owners.partition(|it| groups.contains(&normalize_name(&it.name)));
    found.len() > missing.len()
}

/// The rows whose group is `owner`, and a note unless they are those of exactly one group.
pub fn find_group_members<'a>(
    owner: &Owner,
    rows: &'a [StudentRow<'a>],
) -> (Vec<&'a StudentRow<'a>>, Option<Note>) {
    let name = normalize_name(&owner.name);
    let is_member = |row: &&StudentRow| row.group.is_some_and(|it| normalize_name(it) == name);
    let members = Vec::from_iter(rows.iter().filter(is_member));
    // All members of one group have the same submission, and therefore the same state.
    let groups = BTreeSet::from_iter(members.iter().map(|it| (it.group, get_state(it))));
    let conflict = match groups.len() {
        0 => Some(Note::new(
            NoteKind::Unmatched,
            "is not a group in the worksheet",
        )),
        1 => None,
        _ => Some(Note::new(
            NoteKind::Duplicate,
            "fits several groups in the worksheet; no mark is entered",
        )),
    };
    (members, conflict)
}

/// A note if the upload's name shares no word with `row`. Its id may then be a group's.
pub fn check_name(owner: &Owner, row: &StudentRow) -> Option<Note> {
    let keep_letters = |text: &str| {
        normalize_name(text)
            .to_lowercase()
            .replace(|it: char| !it.is_alphabetic(), "")
    };
    // With blind marking, the upload is named like the identifier: `Participant`.
    let label = keep_letters(row.id);
    let words = Vec::from_iter(row.name.split_whitespace().map(keep_letters));
    let is_match = keep_letters(&owner.name) == label
        || owner
            .name
            .split_whitespace()
            .any(|it| words.contains(&keep_letters(it)));
    let is_unreadable =
        row.name.is_empty() || row.name.contains(['?', char::REPLACEMENT_CHARACTER]);
    let text = format!(
        "is not {}, who is {}; a group's mark needs the worksheet's Group column",
        row.id, row.name
    );
    (!is_match && !is_unreadable).then(|| Note::new(NoteKind::Unmatched, text))
}

/// The directory for a participant's feedback. Before version 4.1, Moodle ends it with `_`.
pub fn format_directory(name: &str, participant: &str, uploads: &[(String, Upload)]) -> String {
    let is_legacy = uploads
        .iter()
        .any(|(_, it)| it.name.ends_with("_assignsubmission_file_"));
    let suffix = if is_legacy { "_" } else { "" };
    format!(
        "{}_{participant}_assignsubmission_file{suffix}",
        normalize_name(name)
    )
}

/// Applies the changes that Moodle makes to a name in a directory's name, and composes the accents
/// that macOS decomposes.
fn normalize_name(name: &str) -> String {
    let name = String::from_iter(name.nfc());
    let name = name.replace(
        |it: char| it.is_control() || "&<>\"`|':\\/".contains(it),
        "",
    );
    // What remains of the HTML entities in a group's name.
    let name = ["amp;", "lt;", "gt;"]
        .iter()
        .fold(name, |name, it| name.replace(it, ""));
    Vec::from_iter(name.replace('_', " ").split_whitespace()).join(" ")
}

/// The first part of the status.
fn get_state<'a>(row: &StudentRow<'a>) -> &'a str {
    row.status
        .split(STATUS_SEPARATOR)
        .next()
        .unwrap_or_default()
}

/// Turns statuses into notes. A translated status is compared with the most frequent one.
pub struct StatusReader<'a> {
    usual_status: &'a str,
}

impl<'a> StatusReader<'a> {
    pub fn new(rows_with_uploads: impl Iterator<Item = &'a StudentRow<'a>>) -> StatusReader<'a> {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for row in rows_with_uploads {
            *counts.entry(get_state(row)).or_default() += 1;
        }
        let most_frequent = counts.into_iter().max_by_key(|(_, count)| *count);
        StatusReader {
            usual_status: most_frequent.unwrap_or_default().0,
        }
    }

    /// The notes for a student who has an upload.
    pub fn describe_upload(&self, row: &StudentRow) -> Vec<Note> {
        let text = format!("marked in full; Moodle's status is `{}`", row.status);
        let is_late = row
            .status
            .split(STATUS_SEPARATOR)
            .any(|it| it.ends_with(" late"));
        let kind = match get_state(row) {
            "" | SUBMITTED => None,
            DRAFT | REOPENED => Some(NoteKind::Draft),
            NO_SUBMISSION => Some(NoteKind::Status),
            _ => (row.status != self.usual_status).then_some(NoteKind::Status),
        };
        let kinds = kind.into_iter().chain(is_late.then_some(NoteKind::Late));
        kinds.map(|kind| Note::new(kind, &text)).collect()
    }

    /// The note for a student who has no upload.
    pub fn describe_absence(&self, row: &StudentRow) -> Note {
        let text = format!(
            "the download has no file; Moodle's status is `{}`",
            row.status
        );
        match get_state(row) {
            "" | NO_SUBMISSION => Note::new(NoteKind::Missing, NOTHING_SUBMITTED),
            state if [SUBMITTED, DRAFT, self.usual_status].contains(&state) => {
                Note::new(NoteKind::NoFile, text)
            }
            _ => Note::new(NoteKind::Missing, text),
        }
    }
}
