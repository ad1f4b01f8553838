//! Tells a Canvas user's uploads from a group's, whose name may end in a number.

use crate::collect::names::{Owner, Platform, UploadName};
use crate::gradebook::StudentRow;
use crate::record::{Note, NoteKind};
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;

/// Selects one of two interpretations of a name, by the unambiguous uploads' `owners` and by `rows`.
///
/// If neither or both fit, returns a name whose id is no user's, and a note.
pub fn resolve_name(
    names: [&UploadName; 2],
    owners: &BTreeSet<Owner>,
    rows: &[StudentRow],
) -> (UploadName, Option<Note>) {
    let is_confirmed = |owner: &Owner| {
        owners.contains(owner)
            || rows
                .iter()
                .any(|it| it.id == owner.id && is_same_name(owner, it))
    };
    // A user has one name in a download.
    let is_possible = |owner: &Owner| {
        !owners
            .iter()
            .any(|it| it.platform == Platform::Canvas && it.id == owner.id)
            && (rows.is_empty() || rows.iter().any(|it| it.id == owner.id))
    };
    for test in [&is_confirmed as &dyn Fn(&Owner) -> bool, &is_possible] {
        if let [name] = Vec::from_iter(names.iter().filter(|it| test(&it.owner)))[..] {
            return ((*name).clone(), None);
        }
    }
    let [first, second] = names.map(|it| &it.owner);
    let id = format!("{}_{}", second.name, second.id);
    let remedy = match rows.is_empty() {
        true => "add --gradebook, or rename the file",
        false => "rename the file",
    };
    let text = format!(
        "may be from user {} ({}) or from user {} ({}); {remedy}",
        first.id, first.name, second.id, second.name
    );
    let name = UploadName::new(Platform::Canvas, &id, &id, &names[1].path);
    (name, Some(Note::new(NoteKind::Unmatched, text)))
}

/// A group's upload has one member's id, and the export does not list the other members.
pub fn check_name(owner: &Owner, row: &StudentRow) -> Option<Note> {
    let text = format!(
        "the mark goes to {}; if `{}` is a group, enter it for the other members too",
        row.name, owner.name
    );
    let has_names = !row.name.is_empty() && owner.name != owner.id;
    (has_names && !is_same_name(owner, row)).then(|| Note::new(NoteKind::Group, text))
}

/// Canvas writes `Doe, Jo` as `doejo`. An export may have `Jo Doe`, so the order is ignored.
fn is_same_name(owner: &Owner, row: &StudentRow) -> bool {
    let sort_characters = |name: &str| {
        let mut characters = Vec::from_iter(name.to_lowercase().nfc());
        characters.retain(|it| it.is_alphanumeric());
        characters.sort();
        characters
    };
    sort_characters(&owner.name) == sort_characters(&row.name)
}
