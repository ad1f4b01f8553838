//! Attributes each upload to students, and each student to a row of the gradebook.
//!
//! A submission whose student is ambiguous is still marked, but under an id that is no student's.

mod canvas;
mod moodle;
#[cfg(test)]
mod tests;

use crate::collect::download::Upload;
use crate::collect::names::{Owner, Platform, UploadName, parse_upload_name};
use crate::gradebook::{Gradebook, StudentRow};
use crate::record::{Note, NoteKind};
use crate::text::{to_file_name, to_single_line};
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};

pub struct Roster {
    pub submissions: Vec<Submission>,
    /// One for each upload that names no student.
    pub stray_notes: Vec<Note>,
}

/// Everything that one student or group uploaded, which may be nothing.
pub struct Submission {
    pub students: Vec<Student>,
    /// Each upload, with its path inside the submission.
    pub uploads: Vec<(String, Upload)>,
}

#[derive(Default)]
pub struct Student {
    /// Unique in the roster.
    pub id: String,
    pub name: String,
    /// The name of the student's directory in `feedback/`, which is unique in any letter case.
    pub feedback_directory: String,
    /// The directory from which Moodle imports this student's feedback.
    pub moodle_directory: Option<String>,
    pub gradebook_row: Option<usize>,
    /// Notes for both the student and the teacher.
    pub notes: Vec<Note>,
    pub teacher_notes: Vec<Note>,
}

/// One owner's uploads, and the rows of the gradebook that may be the owner's.
#[derive(Default)]
struct Claim<'a> {
    uploads: Vec<(String, Upload)>,
    is_late: bool,
    rows: Vec<&'a StudentRow<'a>>,
    /// The reason why the uploads are attributed to no student.
    conflict: Option<Note>,
}

type Claims<'a> = BTreeMap<Owner, Claim<'a>>;

impl Roster {
    pub fn new(uploads: Vec<Upload>, gradebook: Option<&Gradebook>) -> Result<Roster> {
        let parse = |it: Upload| (parse_upload_name(&it.name, it.is_directory), it);
        let uploads = Vec::from_iter(uploads.into_iter().map(parse));
        let unambiguous = uploads.iter().filter(|(names, _)| names.len() == 1);
        let owners = BTreeSet::from_iter(unambiguous.map(|(names, _)| names[0].owner.clone()));
        let rows =
            gradebook.map(|it| it.list_students(|cells| moodle::is_group_column(&owners, &cells)));
        let mut rows = rows.unwrap_or_default();
        // A teacher's own spreadsheet with ids such as `s1234` looks like a translated worksheet.
        if owners.iter().all(|it| it.platform != Platform::Moodle) {
            rows.iter_mut().for_each(|row| row.status = "");
        }
        ensure!(
            gradebook.is_none() || !rows.is_empty(),
            "the gradebook has a header and no students"
        );

        let (mut claims, stray_notes) = group_uploads(uploads, &owners, &rows);
        ensure!(
            !claims.is_empty(),
            "it holds no student's directory or archive"
        );
        for (owner, claim) in claims.iter_mut().filter(|(_, it)| it.conflict.is_none()) {
            claim.find_rows(owner, &rows);
        }
        if let Some(gradebook) = gradebook {
            check_any_match(&claims, gradebook.get_id_header(), &rows[0])?;
        }
        flag_shared_identities(&mut claims);

        let statuses = moodle::StatusReader::new(claims.values().flat_map(|it| &it.rows).copied());
        let absent = list_absent_students(&claims, &rows, &statuses);
        let is_group_download = owners.iter().any(|it| it.id.is_empty());
        let mut submissions = Vec::new();
        for (owner, claim) in claims {
            let mut students = claim.list_students(&owner, &statuses);
            if claim.rows.is_empty() && claim.conflict.is_none() {
                let student = &mut students[0];
                let note = Note::new(NoteKind::Unmatched, "has no row in the gradebook");
                student.teacher_notes.extend(gradebook.map(|_| note));
                // Moodle would import the feedback for whichever participant has this id.
                student
                    .moodle_directory
                    .take_if(|_| gradebook.is_some() || is_group_download);
            }
            submissions.push(Submission {
                students,
                uploads: claim.uploads,
            });
        }
        submissions.sort_by_cached_key(|it| it.students[0].name.to_lowercase());
        submissions.extend(absent.into_iter().map(|student| Submission {
            students: vec![student],
            uploads: Vec::new(),
        }));
        assign_unique_names(&mut submissions);
        Ok(Roster {
            submissions,
            stray_notes,
        })
    }

    pub fn iter_students(&self) -> impl Iterator<Item = &Student> {
        self.submissions.iter().flat_map(|it| &it.students)
    }
}

impl Student {
    fn new(id: &str, name: &str) -> Student {
        Student {
            id: to_single_line(id),
            name: to_single_line(if name.is_empty() { id } else { name }),
            ..Student::default()
        }
    }
}

/// Returns the claims, and a note for each upload that has no owner.
fn group_uploads<'a>(
    uploads: Vec<(Vec<UploadName>, Upload)>,
    owners: &BTreeSet<Owner>,
    rows: &'a [StudentRow<'a>],
) -> (Claims<'a>, Vec<Note>) {
    let (mut claims, mut stray_notes) = (Claims::new(), Vec::new());
    for (names, upload) in uploads {
        let (name, conflict) = match names.as_slice() {
            [name] => (name.clone(), None),
            [first, second] => canvas::resolve_name([first, second], owners, rows),
            _ => {
                // `ada.pdf` beside `ada/` may be part of her work.
                let stem = upload.name.split_once('.').map_or("", |(stem, _)| stem);
                let name = UploadName::new(Platform::Directory, stem, stem, &upload.name);
                if !owners.contains(&name.owner) {
                    let text = format!(
                        "{} is not a directory or an archive, and names no student",
                        upload.name
                    );
                    stray_notes.push(Note::new(NoteKind::Unmatched, text));
                    continue;
                }
                (name, None)
            }
        };
        let claim = claims.entry(name.owner).or_default();
        if conflict.is_some() {
            let is_candidate = |row: &&StudentRow| names.iter().any(|it| it.owner.id == row.id);
            (claim.rows, claim.conflict) = (rows.iter().filter(is_candidate).collect(), conflict);
        }
        claim.is_late |= name.is_late;
        claim.uploads.push((name.path, upload));
    }
    (claims, stray_notes)
}

impl<'a> Claim<'a> {
    fn find_rows(&mut self, owner: &Owner, rows: &'a [StudentRow<'a>]) {
        if owner.platform == Platform::Moodle && rows.iter().any(|it| it.group.is_some()) {
            (self.rows, self.conflict) = moodle::find_group_members(owner, rows);
            return;
        }
        let is_participant = |row: &StudentRow| row.participant == Some(&owner.id);
        self.rows
            .extend(rows.iter().filter(|row| match owner.platform {
                // Moodle's ids are per assignment, so they never match a bare number.
                Platform::Moodle => is_participant(row),
                Platform::Canvas => row.id == owner.id,
                Platform::Directory => {
                    row.id.eq_ignore_ascii_case(&owner.id) || is_participant(row)
                }
            }));
        self.conflict = match self.rows[..] {
            [] => None,
            [row] if owner.platform == Platform::Moodle => moodle::check_name(owner, row),
            [_] => None,
            _ => Some(Note::new(
                NoteKind::Duplicate,
                "has several rows in the gradebook; none is filled",
            )),
        };
        if self.conflict.is_some() && self.rows.len() == 1 {
            self.rows.clear();
        }
    }

    /// The owner, or each member if the owner is a Moodle group.
    fn list_students(&self, owner: &Owner, statuses: &moodle::StatusReader) -> Vec<Student> {
        let late_note = self
            .is_late
            .then(|| Note::new(NoteKind::Late, "marked in full"));
        if let Some(conflict) = &self.conflict {
            let id = format_qualified_id(owner);
            return vec![Student {
                notes: Vec::from_iter(late_note),
                teacher_notes: vec![conflict.clone()],
                ..Student::new(&id, &id)
            }];
        }
        let create_student = |row: Option<&StudentRow>| {
            let member = row.filter(|it| it.group.is_some() && owner.platform == Platform::Moodle);
            let mut student = match member {
                Some(row) => Student::new(row.participant.unwrap_or(row.id), &row.name),
                None if owner.id.is_empty() => Student::new(&owner.name, ""),
                None => Student::new(&owner.id, &owner.name),
            };
            student.gradebook_row = row.map(|it| it.index);
            student.notes.extend(late_note.clone());
            student
                .notes
                .extend(row.into_iter().flat_map(|it| statuses.describe_upload(it)));
            match owner.platform {
                Platform::Moodle => {
                    let directory =
                        moodle::format_directory(&student.name, &student.id, &self.uploads);
                    student.moodle_directory = Some(directory);
                }
                Platform::Canvas => student
                    .teacher_notes
                    .extend(row.and_then(|it| canvas::check_name(owner, it))),
                Platform::Directory => {}
            }
            student
        };
        match self.rows.is_empty() {
            true => vec![create_student(None)],
            false => self
                .rows
                .iter()
                .map(|&it| create_student(Some(it)))
                .collect(),
        }
    }
}

/// The id with the name before it, which identifies a submission and no student.
fn format_qualified_id(owner: &Owner) -> String {
    match owner.id.is_empty() || owner.id == owner.name {
        true => owner.name.clone(),
        false => format!("{}_{}", owner.name, owner.id),
    }
}

fn check_any_match(claims: &Claims, id_header: &str, first_row: &StudentRow) -> Result<()> {
    let Some((owner, claim)) = claims.first_key_value() else {
        return Ok(());
    };
    if claims.values().any(|it| !it.rows.is_empty()) {
        return Ok(());
    }
    let cause = match &claim.conflict {
        Some(conflict) => format!("`{}` {}", format_qualified_id(owner), conflict.text),
        None if owner.platform == Platform::Canvas && owner.name == "anon" => {
            "The download is anonymous: run this without --gradebook, or download again when \
             Canvas shows the names"
                .into()
        }
        None => format!(
            "The first submission is known as `{}`: name the column that holds that with \
             --id-column. For Moodle, use the assignment's grading worksheet",
            owner.id
        ),
    };
    bail!(to_single_line(&format!(
        "no submission matches the gradebook's column `{id_header}`, which begins with `{}`. {cause}",
        first_row.id
    )))
}

/// Sets the conflict of each claim that has the same id or the same row as another.
fn flag_shared_identities(claims: &mut Claims) {
    let list_keys = |owner: &Owner, claim: &Claim| match claim.rows.as_slice() {
        _ if claim.conflict.is_some() => Vec::new(),
        [] => vec![Err(owner.id.clone())],
        rows => rows.iter().map(|row| Ok(row.index)).collect(),
    };
    let mut claimants: BTreeMap<_, Vec<Owner>> = BTreeMap::new();
    for (owner, claim) in claims.iter() {
        for key in list_keys(owner, claim) {
            claimants.entry(key).or_default().push(owner.clone());
        }
    }
    for owners in claimants.values().filter(|it| it.len() > 1) {
        let ids = Vec::from_iter(owners.iter().map(format_qualified_id)).join(" and ");
        let text = format!("{ids} name the same student or group; no mark is entered");
        for (_, claim) in claims
            .iter_mut()
            .filter(|(owner, _)| owners.contains(owner))
        {
            claim.conflict = Some(Note::new(NoteKind::Duplicate, &text));
        }
    }
}

/// The students of the gradebook to whom no upload is attributed.
fn list_absent_students(
    claims: &Claims,
    rows: &[StudentRow],
    statuses: &moodle::StatusReader,
) -> Vec<Student> {
    let is_moodle = claims.keys().any(|it| it.platform == Platform::Moodle);
    let mut claimants: BTreeMap<usize, Vec<(&Owner, &Claim)>> = BTreeMap::new();
    for (owner, claim) in claims {
        for row in &claim.rows {
            claimants.entry(row.index).or_default().push((owner, claim));
        }
    }
    let create_student = |row: &StudentRow| {
        // In a worksheet, a row that is no participant's is the teacher's own, such as a total.
        let id = if is_moodle { row.participant? } else { row.id };
        let mut student = Student::new(
            id,
            if row.name.is_empty() {
                row.id
            } else {
                &row.name
            },
        );
        match claimants.get(&row.index) {
            None if row.is_assigned => student.notes.push(statuses.describe_absence(row)),
            Some(claims) if claims.iter().all(|(_, it)| it.conflict.is_some()) => {
                let text = format!("may have handed in {}", format_qualified_id(claims[0].0));
                student
                    .teacher_notes
                    .push(Note::new(NoteKind::Unmatched, text));
            }
            _ => return None,
        }
        Some(student)
    };
    rows.iter().filter_map(create_student).collect()
}

/// Appends `~2`, `~3` and so on to repeated ids and feedback directories.
fn assign_unique_names(submissions: &mut [Submission]) {
    let make_unique = |name: &str, is_new: &mut dyn FnMut(&str) -> bool| {
        let numbered = (2..).map(|number| format!("{name}~{number}"));
        let mut candidates = std::iter::once(name.to_string()).chain(numbered);
        candidates
            .find(|it| !it.is_empty() && is_new(it))
            .unwrap_or_default()
    };
    let (mut ids, mut directories) = (BTreeSet::new(), BTreeSet::new());
    for student in submissions.iter_mut().flat_map(|it| &mut it.students) {
        let mut directory = to_file_name(&student.name);
        if student.name != student.id {
            directory += &format!("_{}", to_file_name(&student.id));
        }
        student.feedback_directory =
            make_unique(&directory, &mut |it| directories.insert(it.to_lowercase()));
        student.id = make_unique(&student.id, &mut |it| ids.insert(it.to_string()));
    }
}
