//! Determines which of a submission's files are the work for which exercise.

use super::layout::{self, is_named, join_path, split_path, strip_directory};
use super::names::{parse_archive_name, strip_copy_number};
use super::unpack::Contents;
use crate::archive::{MANIFEST_FILE, MANIFEST_VERSION, Manifest};
use crate::record::{Note, NoteKind};
use course::Course;
use course::files::is_incidental;
use course::fs::Files;
use course::work::WorkFiles;
use std::collections::BTreeMap;

/// Files that the course, `submit` or cargo puts beside the work.
const SUPPORT_FILES: [&str; 13] = [
    "assignment.toml",
    "build.rs",
    "Cargo.lock",
    "Cargo.toml",
    "CHANGELOG.md",
    "LICENSE",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "progress.json",
    "README.md",
    "rustfmt.toml",
    course::files::RELEASED_LIST,
    MANIFEST_FILE,
];

pub struct IdentifiedWork {
    /// The distinct sources of each exercise, by exercise name.
    pub sources: BTreeMap<String, Vec<Source>>,
    pub notes: Vec<Note>,
}

/// The files of one `src` directory.
pub struct Source {
    pub path: String,
    pub files: WorkFiles,
    /// Whether it had a symlink, whose target is missing from `files`.
    pub is_incomplete: bool,
}

/// A directory that holds a `main.rs`.
struct SourceDirectory<'a> {
    path: &'a str,
    /// The parent of a directory named `src`, and otherwise `path`.
    crate_root: &'a str,
    exercise: Option<&'a str>,
}

impl IdentifiedWork {
    /// Whether an exercise without a source may be in a file that was not read or not identified.
    pub fn has_unexplained_files(&self) -> bool {
        (self.notes.iter()).any(|it| matches!(it.kind, NoteKind::Unreadable | NoteKind::Unmatched))
    }
}

/// Finds the sources for `exercises`, which are the names of the assignment's exercises.
pub fn identify_work(
    course: &Course,
    exercises: &[&str],
    mut contents: Contents,
) -> IdentifiedWork {
    let mut notes = std::mem::take(&mut contents.notes);
    discard_newer_submissions(&mut contents.files, &mut notes);
    let mut directories = find_source_directories(course, &contents.files);
    if let [only] = exercises
        && directories.iter().all(|it| it.exercise != Some(only))
    {
        for directory in &mut directories {
            directory.exercise.get_or_insert(only);
        }
    }
    for directory in directories.iter().filter(|it| it.exercise.is_none()) {
        let text = format!(
            "{} is not named for an exercise",
            format_path(directory.path)
        );
        notes.push(Note::new(NoteKind::Unmatched, text));
    }

    let mut sources = BTreeMap::new();
    for &exercise in exercises {
        let own = directories
            .iter()
            .filter(|it| it.exercise == Some(exercise));
        let distinct = select_sources(&contents, exercise, own.collect(), &mut notes);
        sources.insert(exercise.to_string(), distinct);
    }

    // A Rust file may be a newer version of marked work. Another file matters only if work is missing.
    let is_work_missing = sources.values().any(Vec::is_empty);
    let paths = contents.files.keys().chain(&contents.unread_paths);
    let unexplained = Vec::from_iter(paths.filter(|path| {
        (is_work_missing || layout::is_rust_file(path)) && !is_explained(course, &directories, path)
    }));
    if let Some(path) = unexplained
        .iter()
        .min_by_key(|it| !layout::is_rust_file(it))
    {
        let text = match unexplained.len() {
            1 => format!("{path} is not part of a crate with a main.rs"),
            count => format!("{path} is not part of a crate with a main.rs ({count} such files)"),
        };
        notes.push(Note::new(NoteKind::Unmatched, text));
    }
    IdentifiedWork { sources, notes }
}

/// Each directory with a `main.rs`, except for hidden ones and those in a crate's `src` or `tests`.
fn find_source_directories<'a>(course: &'a Course, files: &'a Files) -> Vec<SourceDirectory<'a>> {
    let main_files = files.keys().filter(|it| layout::is_main_file(it));
    let mut paths = Vec::from_iter(main_files.map(|it| split_path(it).0));
    paths.sort();
    paths.dedup();
    let is_part_of = |path: &str, src: &str| {
        let tests = join_path(split_path(src).0, "tests");
        strip_directory(path, src).is_some()
            || (strip_directory(path, &tests).is_some() && !is_named(path, "src"))
    };
    let is_crate = |path: &&str| {
        !path.contains("/.")
            && !paths
                .iter()
                .any(|it| is_named(it, "src") && is_part_of(path, it))
    };
    let describe = |path| {
        let crate_root = if is_named(path, "src") {
            split_path(path).0
        } else {
            path
        };
        let exercise = identify_exercise(course, files, crate_root);
        SourceDirectory {
            path,
            crate_root,
            exercise,
        }
    };
    paths
        .iter()
        .copied()
        .filter(is_crate)
        .map(describe)
        .collect()
}

/// Tries the crate's directory name, then its package name, then each enclosing directory or archive.
fn identify_exercise<'a>(course: &'a Course, files: &Files, crate_root: &str) -> Option<&'a str> {
    let package = files
        .get(&join_path(crate_root, "Cargo.toml"))
        .and_then(|bytes| {
            let manifest: toml::Table = toml::from_slice(bytes).ok()?;
            Some(manifest.get("package")?.get("name")?.as_str()?.to_string())
        });
    let mut ancestors = crate_root.rsplit('/');
    let names = ancestors.next().into_iter().chain(package.as_deref());
    names
        .chain(ancestors)
        .find_map(|name| match_exercise(course, name))
}

fn match_exercise<'a>(course: &'a Course, name: &str) -> Option<&'a str> {
    let stem = parse_archive_name(name).map_or(name, |(stem, _)| stem);
    let name = strip_copy_number(stem).replace(['_', ' '], "-");
    let mut exercises = course.exercises().map(|it| it.name.as_str());
    exercises.find(|it| it.eq_ignore_ascii_case(&name))
}

/// The distinct sources. In a course directory only `my-work/EXERCISE` counts, as it does for `check`.
fn select_sources(
    contents: &Contents,
    exercise: &str,
    mut directories: Vec<&SourceDirectory>,
    notes: &mut Vec<Note>,
) -> Vec<Source> {
    let suffix = format!("/my-work/{exercise}");
    let course_roots = Vec::from_iter(
        directories
            .iter()
            .filter_map(|it| it.crate_root.strip_suffix(&suffix)),
    );
    let is_copy = |directory: &SourceDirectory| {
        (course_roots.iter()).any(|root| {
            strip_directory(directory.path, root).is_some()
                && directory.crate_root != format!("{root}{suffix}")
        })
    };
    directories.sort_by_key(|it| is_copy(it));
    let mut sources: Vec<Source> = Vec::new();
    for directory in directories {
        let path = format_path(directory.path).to_string();
        let files = extract_work_files(&contents.files, directory.path);
        if sources.iter().any(|it| it.files == files) {
            continue;
        }
        if is_copy(directory) {
            let text = format!("{path} differs from my-work/{exercise}, which was marked");
            notes.push(Note::new(NoteKind::Skipped, text));
        } else {
            let mut symlinks = contents.symlinks.iter();
            let is_incomplete = symlinks.any(|it| strip_directory(it, directory.path).is_some());
            sources.push(Source {
                path,
                files,
                is_incomplete,
            });
        }
    }
    sources
}

/// Reads `turn.rs.txt` as `turn.rs`, unless the directory has that file too.
fn extract_work_files(files: &Files, directory: &str) -> WorkFiles {
    let extract = |(path, bytes): (&String, &Vec<u8>)| {
        let renamed =
            Some(layout::strip_text_extension(path)).filter(|it| !files.contains_key(*it));
        let relative = strip_directory(renamed.unwrap_or(path), directory)?;
        Some((relative.to_string(), bytes.clone()))
    };
    WorkFiles::from_files(files.iter().filter_map(extract).collect())
}

/// Whether `path` belongs to one of `directories`, or is a file that cannot hold work.
fn is_explained(course: &Course, directories: &[SourceDirectory], path: &str) -> bool {
    let is_inside = |directory: &str| strip_directory(path, directory).is_some();
    let belongs_to = |it: &SourceDirectory| {
        let is_dedicated = match_exercise(course, split_path(it.crate_root).1).is_some();
        // A loose `main.rs` may share its directory with anything.
        let is_source = it.path != it.crate_root || layout::is_rust_file(path);
        (is_inside(it.path) && is_source)
            || (is_inside(it.crate_root) && is_dedicated)
            || is_inside(&join_path(it.crate_root, "tests"))
    };
    is_incidental(split_path(path).1)
        || SUPPORT_FILES.iter().any(|name| is_named(path, name))
        || (path.contains("/.") && !layout::is_main_file(path))
        || directories.iter().any(belongs_to)
}

fn discard_newer_submissions(files: &mut Files, notes: &mut Vec<Note>) {
    let is_newer = |(path, bytes): &(&String, &Vec<u8>)| {
        is_named(path, MANIFEST_FILE)
            && toml::from_slice::<Manifest>(bytes).is_ok_and(|it| it.version > MANIFEST_VERSION)
    };
    let manifests = files.iter().filter(is_newer);
    for archive in Vec::from_iter(manifests.map(|(path, _)| split_path(path).0.to_string())) {
        files.retain(|path, _| strip_directory(path, &archive).is_none());
        let text = format!("{archive} was packed by a newer rocks; update yours");
        notes.push(Note::new(NoteKind::Unreadable, text));
    }
}

fn format_path(directory: &str) -> &str {
    if directory.is_empty() {
        "main.rs"
    } else {
        directory
    }
}
