//! Lists the files of a course directory, as opposed to the learner's work and build output.

use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Where the book is built to.
pub const BUILT_BOOK: &str = "book/book";

/// The directory of a built book that has its games. `book/theme/runtime.js` names it too.
pub const GAMES_DIRECTORY: &str = "play";

/// A file of this name marks its directory as a teacher's own exercise.
pub const PRIVATE: &str = "PRIVATE";

/// The top-level entries of a course. Any other entry there is the user's own.
pub const TOP_LEVEL_ENTRIES: [&str; 13] = [
    ".gitattributes",
    ".gitignore",
    "CHANGELOG.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "book",
    "chapters",
    RELEASED_LIST,
    "support",
    "tests",
];

/// Lists the path of each file that the course releases, one to a line.
pub const RELEASED_LIST: &str = "released-files.txt";

/// The paths of the released files. Any other file in a course directory is its user's own.
pub fn read_released(root: &Path) -> io::Result<Vec<String>> {
    let list = fs_err::read_to_string(root.join(RELEASED_LIST))?;
    let paths = list.trim_start_matches('\u{feff}').lines().map(str::trim);
    Ok(paths
        .filter(|path| !path.is_empty())
        .map(String::from)
        .collect())
}

/// The files at or below the top-level entries, released or not, by their paths from `root`.
pub fn list_course_files(root: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in TOP_LEVEL_ENTRIES {
        files.extend(list_files(root, entry)?);
    }
    Ok(files)
}

/// The directories directly in `directory`, which need not exist, without incidental ones.
pub fn list_subdirectories(directory: &Path) -> io::Result<Vec<PathBuf>> {
    list_children(directory, Path::is_dir)
}

/// The files directly in `directory`, which need not exist, without incidental ones.
pub fn list_plain_files(directory: &Path) -> io::Result<Vec<PathBuf>> {
    list_children(directory, Path::is_file)
}

fn list_children(directory: &Path, has_type: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    if directory.is_dir() {
        for entry in fs_err::read_dir(directory)? {
            let entry = entry?;
            if !is_incidental(&entry.file_name().to_string_lossy()) && has_type(&entry.path()) {
                paths.push(entry.path());
            }
        }
    }
    paths.sort();
    Ok(paths)
}

/// The files at or below `root/path`, by their paths from `root`, without incidental files and
/// build output. The path need not exist.
pub fn list_files(root: &Path, path: &str) -> io::Result<Vec<String>> {
    let built_book = root.join(BUILT_BOOK);
    let is_included = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !is_incidental(&name) && name != "target" && entry.path() != built_book
    };
    let join = |(relative, _): (String, PathBuf)| match (path, relative.as_str()) {
        ("", _) => relative,
        (_, "") => path.to_string(),
        _ => format!("{path}/{relative}"),
    };
    let files = walk_files(&root.join(path), is_included)?;
    Ok(files.into_iter().map(join).collect())
}

/// Whether a file or directory name is hidden, or one that editors and operating systems create.
pub fn is_incidental(name: &str) -> bool {
    const PREFIXES: [&str; 3] = [".", "#", "~$"];
    const SUFFIXES: [&str; 9] = [
        "~",
        ".bak",
        ".bk",
        ".orig",
        ".rej",
        ".swp",
        ".tmp",
        ".snap.new",
        "zone.identifier",
    ];
    const NAMES: [&str; 5] = [
        "thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "__macosx",
        "icon\r",
    ];
    let name = name.to_ascii_lowercase();
    PREFIXES.iter().any(|prefix| name.starts_with(prefix))
        || SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
        || NAMES.contains(&name.as_str())
}

/// Each file at or below `start`, as its relative path with `/` separators and its full path.
///
/// Follows symlinks, and skips those that are dangling or form a cycle.
pub fn walk_files(
    start: &Path,
    is_included: impl Fn(&DirEntry) -> bool,
) -> io::Result<Vec<(String, PathBuf)>> {
    let walk = WalkDir::new(start).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in (walk.into_iter()).filter_entry(|entry| entry.depth() == 0 || is_included(entry)) {
        let entry = match entry {
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) if error.path().is_some_and(is_missing) => continue,
            entry => entry?,
        };
        if let (true, Ok(relative)) = (
            entry.file_type().is_file(),
            entry.path().strip_prefix(start),
        ) {
            files.push((
                relative.to_string_lossy().replace('\\', "/"),
                entry.into_path(),
            ));
        }
    }
    Ok(files)
}

fn is_missing(path: &Path) -> bool {
    matches!(path.try_exists(), Ok(false)) || (path.is_symlink() && !path.exists())
}
