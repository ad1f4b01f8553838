//! Recognizes crates, build output and course directories in a submission's `/`-separated paths.

use crate::text::strip_suffix_ignore_case;

/// The directory in which macOS stores each zipped file's metadata.
pub const MAC_METADATA_DIRECTORY: &str = "__MACOSX";
const COURSE_DIRECTORIES: [&str; 4] = ["book", "chapters", "support", "tests"];

/// Splits `path` into its parent directory and its last component.
pub fn split_path(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

pub fn join_path(directory: &str, name: &str) -> String {
    match (directory, name) {
        ("", path) | (path, "") => path.to_string(),
        _ => format!("{directory}/{name}"),
    }
}

/// `path` relative to `directory`, if it is inside.
pub fn strip_directory<'a>(path: &'a str, directory: &str) -> Option<&'a str> {
    match directory {
        "" => Some(path),
        _ => path.strip_prefix(directory)?.strip_prefix('/'),
    }
}

/// The directories above `path`, innermost first, without the root.
pub fn list_ancestors(path: &str) -> impl Iterator<Item = &str> {
    path.rmatch_indices('/').map(|(index, _)| &path[..index])
}

pub fn is_named(path: &str, name: &str) -> bool {
    split_path(path).1.eq_ignore_ascii_case(name)
}

/// Removes the `.txt` that Notepad and some upload forms append to a Rust file's name.
pub fn strip_text_extension(path: &str) -> &str {
    let stem = strip_suffix_ignore_case(path, ".txt");
    stem.filter(|it| strip_suffix_ignore_case(it, ".rs").is_some())
        .unwrap_or(path)
}

pub fn is_rust_file(path: &str) -> bool {
    strip_suffix_ignore_case(strip_text_extension(path), ".rs").is_some()
}

pub fn is_main_file(path: &str) -> bool {
    is_named(strip_text_extension(path), "main.rs")
}

/// Whether a tool or the course created `directory`, so that it holds none of the student's work.
///
/// A name alone never decides this, because a student may call a wrapper directory `book` or `tests`.
pub fn is_generated(directory: &str, exists: &dyn Fn(&str) -> bool) -> bool {
    let (parent, name) = split_path(directory);
    let has_sibling = |sibling| exists(&join_path(parent, sibling));
    let has_child = |child| exists(&join_path(directory, child));
    let has_timestamp = || name.contains("-20") && name.contains('T') && name.contains('Z');
    match name {
        ".git" | MAC_METADATA_DIRECTORY => true,
        "target" if !list_ancestors(directory).any(|it| is_named(it, "src")) => {
            ["src", "Cargo.toml"].into_iter().any(has_sibling)
                || ["debug", "CACHEDIR.TAG"].into_iter().any(has_child)
        }
        "backups" if is_named(parent, "my-work") => true,
        _ if COURSE_DIRECTORIES.contains(&name) => {
            has_sibling("chapters") && (has_sibling("support") || has_sibling("my-work"))
        }
        _ => is_named(parent, "backups") && has_timestamp(),
    }
}
