//! Lists the mutants of a program with cargo-mutants.

use anyhow::{Context, Result, ensure};
use course::Sources;
use grader::toolchain::create_cargo_command;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::Range;

const MANIFEST: &str = "[package]\nname = \"rules\"\nedition = \"2024\"\n[workspace]\n";

pub struct Mutant {
    /// Such as `step.rs: replace < with <= in toward (2)`. It has no line, so it is stable across edits.
    pub name: String,
    pub file: String,
    pub line: usize,
    /// The bytes of the file that it replaces.
    pub range: Range<usize>,
    replacement: String,
}

#[derive(Deserialize)]
struct ListedMutant {
    name: String,
    file: String,
    span: Span,
    replacement: String,
}

#[derive(Deserialize)]
struct Span {
    start: Position,
    end: Position,
}

/// Both are 1-based.
#[derive(Deserialize)]
struct Position {
    line: usize,
    column: usize,
}

impl Mutant {
    pub fn list(sources: &Sources) -> Result<Vec<Mutant>> {
        let directory = tempfile::tempdir()?;
        sources.write(&directory.path().join("src"))?;
        fs_err::write(directory.path().join("Cargo.toml"), MANIFEST)?;
        let mut list = create_cargo_command();
        list.args(["mutants", "--list", "--json", "--no-shuffle"]);
        let listed = list.current_dir(&directory).output()?;
        ensure!(
            listed.status.success(),
            "{}\n`cargo install --locked cargo-mutants` installs it.",
            String::from_utf8_lossy(&listed.stderr)
        );
        let mut name_counts = BTreeMap::<String, usize>::new();
        let convert_listed = |listed: ListedMutant| {
            let file = listed.file.trim_start_matches("src/").to_string();
            let (_, change) = listed
                .name
                .split_once(": ")
                .context("a mutant's name has no `: `")?;
            let mut name = format!("{file}: {change}");
            let count = name_counts.entry(name.clone()).or_default();
            *count += 1;
            if *count > 1 {
                name += &format!(" ({count})");
            }
            let (text, Span { start, end }) = (sources.get_file(&file)?, listed.span);
            Ok(Mutant {
                name,
                line: start.line,
                range: start.to_byte_offset(text)..end.to_byte_offset(text),
                replacement: listed.replacement,
                file,
            })
        };
        let listed: Vec<ListedMutant> = serde_json::from_slice(&listed.stdout)?;
        listed.into_iter().map(convert_listed).collect()
    }

    pub fn apply(&self, sources: &Sources) -> Sources {
        let mut mutated = sources.clone();
        let text = mutated.0.entry(self.file.clone()).or_default();
        text.replace_range(self.range.clone(), &self.replacement);
        mutated
    }
}

impl Position {
    fn to_byte_offset(&self, text: &str) -> usize {
        let lines = text.split_inclusive('\n').take(self.line - 1);
        let start: usize = lines.map(str::len).sum();
        let characters = text[start..].chars().take(self.column - 1);
        start + characters.map(char::len_utf8).sum::<usize>()
    }
}
