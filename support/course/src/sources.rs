//! The text files of a flat `src` directory, held in memory.

use crate::files::list_plain_files;
use crate::fs::{get_file_name, write_files};
use crate::items::{self, ItemKind};
use crate::overlay;
use crate::work::WorkFiles;
use anyhow::{Context, Result};
use engine_core::text;
use std::collections::BTreeMap;
use std::path::Path;

pub const MAIN: &str = "main.rs";

/// Each file's text by its name, such as `robots.rs`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sources(pub BTreeMap<String, String>);

impl Sources {
    /// A lesson's own files, those that it carries with `#[path]`, and the text files they include.
    pub(crate) fn read_lesson(src: &Path) -> Result<Sources> {
        let mut sources = Sources::default();
        let main = src.join(MAIN);
        sources.add_file(MAIN, &main)?;
        let items = items::parse(sources.get_file(MAIN)?);
        for item in items.with_context(|| main.display().to_string())? {
            if let Some(module) = item.name.strip_prefix("mod ") {
                let name = format!("{module}.rs");
                sources.add_file(&name, &src.join(item.path.as_ref().unwrap_or(&name)))?;
            }
        }
        sources.declare_modules()?;
        Ok(sources)
    }

    /// The Rust files of an ordinary `src` directory, and the text files that they include.
    pub fn read(src: &Path) -> Result<Sources> {
        let mut sources = Sources::default();
        for file in list_plain_files(src)? {
            if file.extension() == Some("rs".as_ref()) {
                sources.add_file(&get_file_name(&file), &file)?;
            }
        }
        Ok(sources)
    }

    pub fn get_file(&self, name: &str) -> Result<&str> {
        let text = self.0.get(name).map(String::as_str);
        text.with_context(|| format!("no file is named `{name}`"))
    }

    /// Writes each file into `src`, which is created if necessary.
    pub fn write(&self, src: &Path) -> Result<()> {
        write_files(src, &self.0)
    }

    /// Whether the two have the same items, apart from comments, white space and order.
    pub fn is_copy_of(&self, other: &Sources) -> bool {
        let list_items = |sources: &Sources| {
            let texts = sources
                .0
                .iter()
                .flat_map(|(name, text)| match name.ends_with(".rs") {
                    true => items::normalise(text),
                    false => vec![text.clone()],
                });
            std::collections::BTreeSet::from_iter(texts)
        };
        list_items(self) == list_items(other)
    }

    /// Makes `main.rs` declare each of the other files as a module without `#[path]`. They are
    /// public if it has a public module already.
    pub(crate) fn declare_modules(&mut self) -> Result<()> {
        let is_public = self
            .0
            .get(MAIN)
            .is_some_and(|main| main.lines().any(|line| line.starts_with("pub mod ")));
        let visibility = if is_public { "pub " } else { "" };
        let modules = self.0.keys().filter(|name| *name != MAIN);
        let modules = modules.filter_map(|name| name.strip_suffix(".rs"));
        let lines = Vec::from_iter(modules.map(|name| format!("{visibility}mod {name};")));
        let main = self.0.entry(MAIN.into()).or_default();
        overlay::replace_lines(main, ItemKind::Module, &lines.join("\n"))
    }

    fn add_file(&mut self, name: &str, file: &Path) -> Result<()> {
        let source = text::read(file)?;
        let arguments = source.split("include_str!(\"").skip(1);
        for included in arguments.filter_map(|rest| Some(rest.split_once("\")")?.0)) {
            let path = file.with_file_name(included);
            if get_file_name(&path) == included && path.is_file() {
                self.0.insert(included.to_string(), text::read(&path)?);
            }
        }
        self.0.insert(name.to_string(), source);
        Ok(())
    }
}

impl From<&Sources> for WorkFiles {
    fn from(sources: &Sources) -> WorkFiles {
        let files = sources
            .0
            .iter()
            .map(|(name, text)| (name.clone(), text.clone().into_bytes()));
        WorkFiles::from_files(files.collect())
    }
}
