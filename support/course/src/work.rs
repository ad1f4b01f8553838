//! The one definition of a work's files, for checking, watching, hashing, submitting and grading.
//!
//! They are all files below `src`, except for hidden files and those that editors and operating
//! systems create. Such a file counts too if a source file names it, as in `include_str!(".data")`.

use crate::files::{is_incidental, walk_files};
use crate::fs::Files;
use crate::hash::hash_contents;
use anyhow::{Context, Result, ensure};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

const MAX_FILE_COUNT: usize = 5_000;
const MAX_BYTES: u64 = 16_000_000;

/// The files of one `src` directory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WorkFiles(Files);

impl WorkFiles {
    /// Reads a `src` directory, following symlinks.
    pub fn read(src: &Path) -> Result<WorkFiles> {
        let (mut file_count, mut byte_count) = (0, 0);
        let read_file = |path: PathBuf| {
            file_count += 1;
            byte_count += fs_err::metadata(&path)?.len();
            check_size(file_count, byte_count).with_context(|| src.display().to_string())?;
            Ok(fs_err::read(path)?)
        };
        select_files(walk_files(src, |_| true)?, read_file)
    }

    /// Selects the work's files among all files of a `src` directory, by their paths from there.
    pub fn from_files(files: Files) -> WorkFiles {
        let Ok(work) = select_files(files, Ok::<_, !>);
        work
    }

    pub fn files(&self) -> &Files {
        &self.0
    }

    /// The SHA-256 that progress files, submissions and feedback show.
    pub fn compute_hash(&self) -> String {
        let mut files = Vec::from_iter(&self.0);
        files.sort_by(|(left, _), (right, _)| left.split('/').cmp(right.split('/')));
        hash_contents(files)
    }

    /// Whether a file has this path, in any letter case.
    pub fn contains(&self, path: &str) -> bool {
        self.0.keys().any(|own| own.eq_ignore_ascii_case(path))
    }

    /// Additional paths under which the source refers to its files, each with the file's contents.
    ///
    /// On Windows and macOS `mod turn;` finds `Turn.rs`, and on Windows `\` separates directories.
    pub fn list_aliases(&self) -> BTreeMap<String, &[u8]> {
        let names = collect_names(&self.0);
        let spellings: BTreeMap<_, _> = names
            .iter()
            .map(|name| (name.to_lowercase(), name))
            .collect();
        let respell = |name| match spellings.get(&str::to_lowercase(name)) {
            Some(spelling) if !names.contains(name) => spelling.as_str(),
            _ => name,
        };
        let mut aliases = BTreeMap::new();
        for (path, contents) in &self.0 {
            let components: Vec<&str> = path.split('/').map(respell).collect();
            aliases.insert(components.join("/"), contents.as_slice());
            for index in 0..components.len() - 1 {
                let (parents, rest) = components.split_at(index);
                let name = rest.join("\\");
                if names.contains(&name) {
                    aliases.insert([parents, &[&name]].concat().join("/"), contents);
                }
            }
        }
        aliases.retain(|alias, _| !self.0.contains_key(alias));
        aliases
    }

    /// The Rust files that no `mod` declaration or string names, and that rustc therefore ignores.
    pub fn list_undeclared_modules(&self) -> Vec<&str> {
        let names = collect_names(&self.0).into_iter();
        let names: BTreeSet<String> = names.map(|name| name.to_lowercase()).collect();
        let is_undeclared = |path: &&str| {
            let path = path.to_lowercase();
            let module = path.strip_suffix("/mod.rs").unwrap_or(&path);
            let name = module.rsplit('/').next().unwrap_or_default();
            path.ends_with(".rs") && !path.starts_with("bin/") && !names.contains(name)
        };
        self.0
            .keys()
            .map(String::as_str)
            .filter(is_undeclared)
            .collect()
    }
}

/// Refuses source that is larger than the limits for one student.
pub fn check_size(file_count: usize, byte_count: u64) -> Result<()> {
    ensure!(
        file_count <= MAX_FILE_COUNT && byte_count <= MAX_BYTES,
        "the source is larger than the limit of {MAX_FILE_COUNT} files and {} MB",
        MAX_BYTES / 1_000_000
    );
    Ok(())
}

/// Loads the ordinary files, and then those incidental files that the ordinary ones name.
fn select_files<T, E>(
    candidates: impl IntoIterator<Item = (String, T)>,
    mut load: impl FnMut(T) -> Result<Vec<u8>, E>,
) -> Result<WorkFiles, E> {
    let (incidental, ordinary): (Vec<_>, Vec<_>) =
        (candidates.into_iter()).partition(|(path, _)| path.split('/').any(is_incidental));
    let mut files = Files::new();
    for (path, source) in ordinary {
        files.insert(path, load(source)?);
    }
    if !incidental.is_empty() {
        let names = collect_names(&files);
        let is_needed = |name: &str| !is_incidental(name) || names.contains(name);
        for (path, source) in incidental {
            if path.split('/').all(is_needed) {
                files.insert(path, load(source)?);
            }
        }
    }
    Ok(WorkFiles(files))
}

/// The file and directory names that the Rust files may refer to, as they spell them.
///
/// This scans text, because a parser could overflow the grader's stack on a student's source.
fn collect_names(files: &Files) -> BTreeSet<String> {
    let mut names = BTreeSet::from(["main.rs", "lib.rs", "mod.rs"].map(String::from));
    let sources = files
        .iter()
        .filter(|(path, _)| path.to_lowercase().ends_with(".rs"));
    let sources: Vec<Cow<str>> = sources
        .map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .collect();
    let lines = sources.iter().flat_map(|source| source.lines());
    for line in lines.filter(|line| !line.trim_start().starts_with("//")) {
        for (index, _) in line.match_indices("mod ") {
            let rest = line[index + "mod ".len()..]
                .trim_start()
                .trim_start_matches("r#");
            let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
            let module = rest.split(is_separator).next().unwrap_or_default();
            names.extend([module.to_string(), format!("{module}.rs")]);
        }
        for literal in line.split('"').skip(1) {
            names.insert(literal.replace("\\\\", "\\"));
            names.extend(literal.split(['/', '\\']).map(String::from));
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_work(files: &[(&str, &str)]) -> WorkFiles {
        let files = files.iter().map(|&(path, text)| (path.into(), text.into()));
        WorkFiles::from_files(files.collect())
    }

    #[test]
    fn incidental_files_count_only_if_the_source_names_them() {
        let main = (
            "main.rs",
            "const A: &str = include_str!(\".data\");\n// \".old\"",
        );
        let expected = [
            (".data", ""),
            main,
            ("notes.txt", ""),
            ("target/mod.rs", ""),
        ];
        let incidental = [
            ".old",
            ".DS_Store",
            "._main.rs",
            ".git/HEAD",
            "Thumbs.db",
            "Desktop.ini",
            "main.rs~",
            "main.rs.bak",
            "main.rs.orig",
            "#main.rs#",
            "main.rs:Zone.Identifier",
        ];
        let work = create_work(&[&expected[..], &incidental.map(|path| (path, ""))].concat());
        assert_eq!(
            Vec::from_iter(work.files().keys()),
            expected.map(|(path, _)| path)
        );
    }

    #[test]
    fn aliases_follow_the_spelling_in_the_source() {
        let main = r#"mod turn; mod Map; mod ai; const A: &str = include_str!("maps\\one.txt");"#;
        let work = create_work(&[
            ("Main.rs", main),
            ("Turn.rs", ""),
            ("map.rs", ""),
            ("AI/Mod.rs", ""),
            ("maps/One.txt", ""),
        ]);
        assert_eq!(
            Vec::from_iter(work.list_aliases().into_keys()),
            [
                "Map.rs",
                "ai/mod.rs",
                "main.rs",
                "maps/one.txt",
                "maps\\one.txt",
                "turn.rs"
            ]
        );
        assert!(work.list_undeclared_modules().is_empty());
    }

    #[test]
    fn undeclared_modules_are_listed() {
        let main = ("main.rs", "#[cfg(test)]\nmod tests;\n// mod old;");
        let work = create_work(&[main, ("tests.rs", ""), ("old.rs", ""), ("ai/mod.rs", "")]);
        assert_eq!(work.list_undeclared_modules(), ["ai/mod.rs", "old.rs"]);
    }
}
