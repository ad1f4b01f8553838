//! Parses the names that Canvas, Moodle or a teacher gives to uploads.

use crate::text::{is_digits, strip_suffix_ignore_case};

const ARCHIVE_EXTENSIONS: [(&str, ArchiveFormat); 11] = [
    (".zip", ArchiveFormat::Zip),
    (".tar", ArchiveFormat::Tar),
    (".tar.gz", ArchiveFormat::TarGz),
    (".tgz", ArchiveFormat::TarGz),
    (".tar.bz2", ArchiveFormat::TarBz2),
    (".tbz2", ArchiveFormat::TarBz2),
    (".tar.xz", ArchiveFormat::TarXz),
    (".txz", ArchiveFormat::TarXz),
    (".tar.zst", ArchiveFormat::Unsupported),
    (".7z", ArchiveFormat::Unsupported),
    (".rar", ArchiveFormat::Unsupported),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArchiveFormat {
    Zip,
    Tar,
    TarGz,
    TarBz2,
    TarXz,
    Unsupported,
}

/// The naming scheme of an upload, which determines what its id means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    /// One directory or archive per student, whose name is the id.
    Directory,
    Canvas,
    /// The id is a participant's, or in a group assignment a group's.
    Moodle,
}

/// A student or a group. Two uploads have the same owner only if all fields are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub platform: Platform,
    /// Empty for Moodle's default group.
    pub id: String,
    pub name: String,
}

/// One interpretation of an upload's name.
#[derive(Clone)]
pub struct UploadName {
    pub owner: Owner,
    /// The upload's path among its owner's files.
    pub path: String,
    pub is_late: bool,
}

/// Splits an archive's name into its stem and its format.
pub fn parse_archive_name(name: &str) -> Option<(&str, ArchiveFormat)> {
    (ARCHIVE_EXTENSIONS.iter())
        .find_map(|(extension, format)| Some((strip_suffix_ignore_case(name, extension)?, *format)))
}

/// Removes the `-1` or ` (1)` that a repeated upload or download appends to a stem.
pub fn strip_copy_number(stem: &str) -> &str {
    let split = match stem.strip_suffix(')') {
        Some(stem) => stem.rsplit_once(" ("),
        None => stem.rsplit_once('-'),
    };
    split
        .filter(|(_, number)| is_digits(number))
        .map_or(stem, |(stem, _)| stem)
}

/// Each valid interpretation of a top-level entry's name. Only a Canvas name can have two.
pub fn parse_upload_name(entry: &str, is_directory: bool) -> Vec<UploadName> {
    if let Some(name) = parse_moodle_name(entry) {
        return vec![name];
    }
    let stem = match is_directory {
        true => Some(entry),
        false => match parse_canvas_name(entry) {
            names if names.is_empty() => parse_archive_name(entry).map(|(stem, _)| stem),
            names => return names,
        },
    };
    Vec::from_iter(stem.map(|stem| UploadName::new(Platform::Directory, stem, stem, entry)))
}

impl UploadName {
    pub fn new(platform: Platform, id: &str, name: &str, path: &str) -> UploadName {
        let (id, name) = (id.into(), if name.is_empty() { id } else { name }.into());
        UploadName {
            owner: Owner { platform, id, name },
            path: path.into(),
            is_late: false,
        }
    }
}

/// Parses `NAME[_ID]_assignsubmission_PLUGIN[_FILE]`.
fn parse_moodle_name(entry: &str) -> Option<UploadName> {
    let (prefix, rest) = entry.split_once("_assignsubmission_")?;
    let name_and_id = prefix.rsplit_once('_').filter(|(_, id)| is_digits(id));
    let (name, id) = name_and_id.unwrap_or((prefix, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    let path = if file.is_empty() { entry } else { file };
    Some(UploadName::new(Platform::Moodle, id, name, path))
}

/// Parses `NAME[_LATE]_USER_ATTACHMENT_FILE` and `[LATE_]anon_ID_ATTACHMENT_FILE`.
///
/// Canvas removes `_` around a number inside `NAME`, but `NAME` may end in a number, and `FILE` may
/// start with one. In `team_2_19_920_work.zip`, `USER` is therefore either 2 or 19.
fn parse_canvas_name(entry: &str) -> Vec<UploadName> {
    let is_id = |part: &str| is_digits(part) && !part.starts_with('0');
    let parts: Vec<&str> = entry.split('_').collect();
    let parse_at = |id_index: usize| {
        let (prefix, rest) = parts.split_at_checked(id_index)?;
        let name = Vec::from_iter(prefix.iter().copied().filter(|it| *it != "LATE"));
        let (id, path) = match rest {
            [id, page @ ("text.html" | "link.html")] => (*id, page.to_string()),
            [id, attachment, file @ ..] if is_id(attachment) && !file.is_empty() => {
                (*id, get_attachment_path(attachment, &file.join("_")))
            }
            _ => return None,
        };
        (is_id(id) || (name == ["anon"] && id != "LATE")).then(|| UploadName {
            is_late: name.len() < prefix.len(),
            ..UploadName::new(Platform::Canvas, id, &name.join("_"), &path)
        })
    };
    let Some((index, first)) = (1..parts.len()).find_map(|it| Some((it, parse_at(it)?))) else {
        return Vec::new();
    };
    let is_name_complete = first.is_late || first.owner.name == "anon";
    let second = parse_at(index + 1).filter(|_| !is_name_complete);
    [first].into_iter().chain(second).collect()
}

/// Loose files share one directory, as parts of one crate. Each archive gets its own.
fn get_attachment_path(attachment_id: &str, file: &str) -> String {
    if parse_archive_name(file).is_some() {
        return format!("{attachment_id}/{file}");
    }
    let source = strip_suffix_ignore_case(file, ".txt").map(strip_copy_number);
    match strip_suffix_ignore_case(source.unwrap_or(file), ".rs") {
        Some(stem) => format!("{}.rs", strip_copy_number(stem)),
        None => file.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn describe_name(entry: &str, is_directory: bool) -> String {
        let names = parse_upload_name(entry, is_directory).into_iter();
        let describe = |it: UploadName| {
            format!(
                "{}|{}|{}|{}",
                it.owner.id, it.owner.name, it.is_late, it.path
            )
        };
        Vec::from_iter(names.map(describe)).join(" or ")
    }

    #[test]
    fn file_name_gives_the_platform_id() {
        for (entry, expected) in [
            (
                "doejo_12_345_my_lab-1.zip",
                "12|doejo|false|345/my_lab-1.zip",
            ),
            ("doejo_LATE_12_345_main-2.rs", "12|doejo|true|main.rs"),
            ("doejo_12_345_main.rs-1.txt", "12|doejo|false|main.rs"),
            ("doejo_12_345_room.txt", "12|doejo|false|room.txt"),
            ("_12_345_a.zip", "12|12|false|345/a.zip"),
            ("anon_x7Kq2_345_a.zip", "x7Kq2|anon|false|345/a.zip"),
            ("anon_LATE_x7Kq2_345_a.zip", "x7Kq2|anon|true|345/a.zip"),
            ("LATE_anon_x7Kq2_345_1_a.zip", "x7Kq2|anon|true|345/1_a.zip"),
            ("team_2_LATE_19_920_1_a.zip", "19|team_2|true|920/1_a.zip"),
            ("doejo_12_link.html", "12|doejo|false|link.html"),
            (
                "李 明_7_assignsubmission_file_a_b.zip",
                "7|李 明|false|a_b.zip",
            ),
            (
                "jo_2027_01_lab.TAR.GZ",
                "jo_2027_01_lab|jo_2027_01_lab|false|jo_2027_01_lab.TAR.GZ",
            ),
            ("notes.pdf", ""),
        ] {
            assert_eq!(describe_name(entry, false), expected);
        }
    }

    #[test]
    fn canvas_name_with_three_numbers_has_two_interpretations() {
        assert_eq!(
            describe_name("team_2_19_920_work.zip", false),
            "2|team|false|19/920_work.zip or 19|team_2|false|920/work.zip"
        );
        assert_eq!(
            describe_name("doe_jo_12_345_1_2_a.zip", false),
            "12|doe_jo|false|345/1_2_a.zip or 345|doe_jo_12|false|1/2_a.zip"
        );
    }

    #[test]
    fn directory_name_is_the_id_except_for_moodle() {
        assert_eq!(
            describe_name("a_1_2_b", true),
            "a_1_2_b|a_1_2_b|false|a_1_2_b"
        );
        for (entry, owner) in [
            ("A_B C_7_assignsubmission_file", "7|A_B C"),
            ("A_B C_7_assignsubmission_file_", "7|A_B C"),
            ("Default group_assignsubmission_file", "|Default group"),
        ] {
            assert_eq!(describe_name(entry, true), format!("{owner}|false|{entry}"));
        }
    }
}
