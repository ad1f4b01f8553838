//! One page of the book, during and after the expansion of its directives.

use crate::code::{LessonCode, list_snippets};
use crate::context::BuildContext;
use crate::directive::Directive;
use crate::fragments::Fragments;
use anyhow::{Context, Result};
use course::{Lesson, Sources, overlay};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The item id that marks a whole file as shown or removed.
pub const WHOLE_FILE: &str = "";

pub struct Page<'a> {
    pub context: &'a BuildContext,
    pub repository_url: Option<&'a str>,
    /// The path from `book/src`, with `/` as the separator.
    pub path: String,
    /// The lesson that this page is the chapter of.
    pub lesson: Option<&'a Lesson>,
    /// The names of the directives that have been expanded.
    pub used_directives: BTreeSet<String>,
    /// The file name and the id of each item of `lesson` that the page shows.
    shown_items: BTreeSet<(String, String)>,
    /// The code of `lesson`, with the interim attempts so far applied to its starter.
    interim_code: Option<Arc<LessonCode>>,
    /// The file name and the id of each interim item that no later listing has replaced.
    pub interim_items: BTreeSet<(String, String)>,
    pub fragments: Fragments,
    /// The names of the programs that the page can load as WebAssembly.
    pub games: BTreeSet<String>,
}

/// A page without directives.
#[derive(Deserialize, Serialize)]
pub struct ExpandedPage {
    pub path: String,
    pub text: String,
    pub fragments: Fragments,
    pub games: BTreeSet<String>,
    /// The byte offset in `text` of each source line.
    pub line_offsets: Vec<usize>,
    /// Its directives were left out, so it lacks the anchors that they write.
    pub is_skipped: bool,
}

impl ExpandedPage {
    /// The number of the source line that produced the byte of `text` at `offset`.
    pub fn get_line_number(&self, offset: usize) -> usize {
        self.line_offsets.partition_point(|&start| start <= offset)
    }
}

impl<'a> Page<'a> {
    pub fn new(context: &'a BuildContext, repository_url: Option<&'a str>, path: &str) -> Page<'a> {
        let mut lessons = context.course.lessons.iter();
        Page {
            context,
            repository_url,
            path: path.to_string(),
            lesson: lessons.find(|lesson| path.strip_suffix(".md") == Some(&lesson.name)),
            used_directives: BTreeSet::new(),
            shown_items: BTreeSet::new(),
            interim_code: None,
            interim_items: BTreeSet::new(),
            fragments: Fragments::new(path),
            games: BTreeSet::new(),
        }
    }

    /// The lesson in the `lesson=` option of `directive`, or else the page's own.
    pub fn resolve_lesson(&self, directive: &mut Directive) -> Result<&'a Lesson> {
        match directive.take_option("lesson") {
            Some(name) => self.context.course.find_lesson(&name),
            None => (self.lesson).context("this page is not a chapter, so `lesson=` is required"),
        }
    }

    pub fn is_chapter_of(&self, lesson: &Lesson) -> bool {
        self.lesson.is_some_and(|own| own.name == lesson.name)
    }

    /// The code of `lesson`. Its starter includes the interim attempts that the reader has typed.
    pub fn read_code(&self, lesson: &Lesson) -> Result<Arc<LessonCode>> {
        match &self.interim_code {
            Some(code) if self.is_chapter_of(lesson) => Ok(code.clone()),
            _ => self.context.read_code(lesson),
        }
    }

    /// Records that the reader has typed `attempt`, so that later labels are relative to it.
    pub fn apply_interim_attempt(&mut self, lesson: &Lesson, attempt: &Sources) -> Result<()> {
        let mut code = Arc::unwrap_or_clone(self.read_code(lesson)?);
        for (file, items) in &attempt.0 {
            let text = code.starter.0.entry(file.clone()).or_default();
            *text = overlay::apply(text, items)?;
            let final_snippets = list_snippets(&code.current, file)?;
            for snippet in list_snippets(attempt, file)?.iter() {
                if !final_snippets.contains(snippet) {
                    self.interim_items.insert((file.clone(), snippet.get_id()));
                }
            }
        }
        self.interim_code = Some(Arc::new(code));
        Ok(())
    }

    pub fn mark_shown(&mut self, file: &str, id: &str) {
        self.interim_items
            .retain(|item| item.0 != file || (id != WHOLE_FILE && item.1 != id));
        self.shown_items.insert((file.into(), id.into()));
    }

    pub fn has_shown(&self, file: &str, id: &str) -> bool {
        self.shown_items.contains(&(file.into(), id.into()))
    }
}
