//! A lesson's chapter has the required directives, and shows all code that a reader must type.

use crate::code::{LessonCode, find_practice, list_snippets};
use crate::page::{Page, WHOLE_FILE};
use anyhow::{Result, bail, ensure};
use std::collections::BTreeSet;

const REQUIRED_DIRECTIVES: [&str; 7] = [
    "picture",
    "lesson",
    "modules",
    "step",
    "quiz",
    "exercises",
    "ending",
];

pub fn check_chapter(page: &Page) -> Result<()> {
    let Some(lesson) = page.lesson else {
        return Ok(());
    };
    for name in REQUIRED_DIRECTIVES {
        ensure!(
            page.used_directives.contains(name),
            "a lesson's chapter needs the directive `{name}`"
        );
    }
    if let Some(practice) = find_practice(lesson) {
        let missing = list_missing_changes(page, &*page.context.read_code(lesson)?)?;
        ensure!(
            missing.is_empty(),
            "a reader cannot finish `{}` from this chapter, which never shows or removes: {}",
            practice.name,
            missing.join("; ")
        );
    }
    if let Some((file, id)) = page.interim_items.first() {
        bail!("no later listing replaces the interim `{id}` of {file}");
    }
    Ok(())
}

/// The differences between the practice's starter and the lesson that `page` does not show.
fn list_missing_changes(page: &Page, code: &LessonCode) -> Result<Vec<String>> {
    let (starter, current) = (&code.starter, &code.current);
    let mut missing = Vec::new();
    for file in BTreeSet::from_iter(current.0.keys().chain(starter.0.keys())) {
        if current.0.get(file) == starter.0.get(file) || page.has_shown(file, WHOLE_FILE) {
            continue;
        }
        if !file.ends_with(".rs") || !current.0.contains_key(file) {
            missing.push(file.clone());
            continue;
        }
        let (new, old) = (list_snippets(current, file)?, list_snippets(starter, file)?);
        let changed = (new.iter().chain(old.iter()))
            .filter(|snippet| !(new.contains(snippet) && old.contains(snippet)))
            .filter(|snippet| !page.has_shown(file, &snippet.get_id()));
        let names: BTreeSet<&str> = changed.map(|snippet| snippet.name.as_str()).collect();
        if !names.is_empty() {
            missing.push(format!("{file} {}", Vec::from_iter(names).join(" ")));
        }
    }
    Ok(missing)
}
