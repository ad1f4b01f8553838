//! `SUMMARY.md`, the pages on disk and the lessons agree with each other.

use crate::diagnostics::Diagnostics;
use crate::page::ExpandedPage;
use anyhow::Result;
use course::Course;
use engine_core::text;
use pulldown_cmark::{Event, Parser, Tag};
use std::path::Path;

const SUMMARY_FILE: &str = "SUMMARY.md";

/// mdbook also rejects a missing page, but without the line number.
pub fn check_listed_pages_exist(source_directory: &Path) -> Result<()> {
    let summary = text::read(&source_directory.join(SUMMARY_FILE))?;
    let mut diagnostics = Diagnostics::default();
    for (event, range) in Parser::new(&summary).into_offset_iter() {
        if let Event::Start(Tag::Link { dest_url, .. }) = event
            && !source_directory.join(&*dest_url).is_file()
        {
            let line_number = summary[..=range.start].lines().count();
            let message = format!("there is no page `{dest_url}`");
            diagnostics.add(SUMMARY_FILE, line_number, message);
        }
    }
    diagnostics.into_result()
}

pub fn check_outline(
    course: &Course,
    source_directory: &Path,
    pages: &[ExpandedPage],
    diagnostics: &mut Diagnostics,
) -> Result<()> {
    let summary = text::read(&source_directory.join(SUMMARY_FILE))?;
    let mut report = |message| diagnostics.add(SUMMARY_FILE, summary.lines().count(), message);
    for name in course.lessons.iter().map(|lesson| &lesson.name) {
        if !source_directory.join(format!("{name}.md")).exists() {
            report(format!(
                "the lesson {name} has no chapter; write {name}.md and list it"
            ));
        }
    }
    for path in course::files::list_files(source_directory, "")? {
        let is_listed = path == SUMMARY_FILE || pages.iter().any(|page| page.path == path);
        if path.ends_with(".md") && !is_listed {
            report(format!("the page {path} is not listed"));
        }
    }
    Ok(())
}
