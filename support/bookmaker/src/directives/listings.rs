//! Source code, captioned with its file and with an instruction for the reader.

use crate::code::{LessonCode, Snippet, join_snippets, list_snippets, select_snippets};
use crate::directive::Directive;
use crate::html::{get_language, render_caption, render_listing};
use crate::page::{Page, WHOLE_FILE};
use anyhow::{Result, ensure};
use course::Sources;
use similar::TextDiff;
use std::sync::Arc;

/// The instruction for code that the practice's starter has.
pub const SUPPLIED: &str = "already in your crate";

/// The file that a directive names.
pub struct ListedFile {
    name: String,
    /// The name in the caption.
    pub title: String,
    code: Arc<LessonCode>,
    /// It belongs to the chapter's own lesson, which the reader types.
    pub is_in_own_lesson: bool,
}

impl ListedFile {
    /// A name without `/` is a file of a lesson's flat crate. A path starts at the course's root.
    pub fn from_directive(page: &Page, directive: &mut Directive) -> Result<ListedFile> {
        let name = directive.take_argument("a file")?;
        let (title, code, is_in_own_lesson) = if name.contains('/') {
            let code = LessonCode {
                current: Sources([(name.clone(), page.context.read_text(&name)?)].into()),
                ..LessonCode::default()
            };
            (name.clone(), Arc::new(code), false)
        } else {
            let lesson = page.resolve_lesson(directive)?;
            let is_own = page.is_chapter_of(lesson);
            let title = match is_own {
                true => format!("src/{name}"),
                false => format!("src/{name} in lesson {}", lesson.number),
            };
            (title, page.read_code(lesson)?, is_own)
        };
        Ok(ListedFile {
            name,
            title,
            code,
            is_in_own_lesson,
        })
    }

    /// The items that `directive` names, which are marked as shown, and the reader's instruction.
    pub fn select_items(
        &self,
        page: &mut Page,
        directive: &mut Directive,
    ) -> Result<(Vec<Snippet>, String)> {
        let (names, code) = (directive.take_arguments(), &self.code);
        ensure!(
            !names.is_empty(),
            "`{}` needs the name of an item",
            directive.name
        );
        let snippets = select_snippets(&code.current, &self.name, &names)?;
        let old = list_snippets(&code.starter, &self.name)?;
        let changed = snippets.iter().filter(|snippet| !old.contains(snippet));
        let (replaced, added): (Vec<_>, Vec<_>) =
            changed.partition(|new| old.iter().any(|old| old.get_id() == new.get_id()));
        let file_exists = code.starter.0.contains_key(&self.name)
            || (list_snippets(&code.current, &self.name)?.iter())
                .any(|snippet| page.has_shown(&self.name, &snippet.get_id()));
        let edits = [("add", added), ("replace", replaced)].into_iter();
        let edits = edits.filter(|(_, snippets)| !snippets.is_empty());
        let edits = Vec::from_iter(edits.map(|(verb, it)| format!("{verb} {}", format_names(it))));
        let instruction = match (file_exists, edits.is_empty()) {
            (false, _) => "new file",
            (true, true) => SUPPLIED,
            (true, false) => &edits.join("; "),
        };
        self.mark_shown(page, &snippets);
        Ok((snippets, instruction.to_string()))
    }

    /// Marks `snippets` as shown, or the whole file if there are none.
    fn mark_shown(&self, page: &mut Page, snippets: &[Snippet]) {
        let whole_file = snippets.is_empty().then(|| WHOLE_FILE.to_string());
        let ids = snippets.iter().map(Snippet::get_id).chain(whole_file);
        for id in ids.filter(|_| self.is_in_own_lesson) {
            page.mark_shown(&self.name, &id);
        }
    }

    fn render(&self, instruction: &str, language: &str, code: &str) -> String {
        let instruction = if self.is_in_own_lesson {
            instruction
        } else {
            ""
        };
        let is_read_only = instruction.is_empty() || instruction == SUPPLIED;
        let class = if is_read_only { "to-read" } else { "to-type" };
        let caption = render_caption(&self.title, instruction);
        render_listing(class, caption, language, code).to_string()
    }
}

pub fn expand_item(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let file = ListedFile::from_directive(page, directive)?;
    let (snippets, instruction) = file.select_items(page, directive)?;
    Ok(file.render(&instruction, "rs", &join_snippets(&snippets)))
}

pub fn expand_file(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let file = ListedFile::from_directive(page, directive)?;
    let text = file.code.current.get_file(&file.name)?;
    let instruction = match file.code.starter.0.get(&file.name) {
        None => "new file",
        Some(old) if old == text => SUPPLIED,
        Some(_) => "replace the whole file",
    };
    file.mark_shown(page, &[]);
    Ok(file.render(instruction, get_language(&file.name), text))
}

pub fn expand_diff(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let file = ListedFile::from_directive(page, directive)?;
    let (names, code) = (directive.take_arguments(), &file.code);
    let snippets = select_snippets(&code.current, &file.name, &names)?;
    let extract_text = |sources: &Sources| -> Result<String> {
        if names.is_empty() {
            return Ok(sources.0.get(&file.name).cloned().unwrap_or_default());
        }
        let mut snippets = list_snippets(sources, &file.name)?.to_vec();
        snippets.retain(|snippet| snippet.matches_any(&names));
        Ok(join_snippets(&snippets))
    };
    let new = extract_text(&code.current)?;
    let (instruction, old) = match extract_text(&code.starter)? {
        old if file.is_in_own_lesson && old != new => {
            ("add the + lines, and delete any − lines", old)
        }
        _ => (SUPPLIED, extract_text(&code.previous)?),
    };
    ensure!(old != new, "this is the same as in the lesson before");
    let diff = if names.is_empty() {
        format_unified_diff(&old, &new)
    } else {
        let diff = TextDiff::from_lines(&old, &new);
        let lines = diff.iter_all_changes();
        lines.map(|line| format!("{}{line}", line.tag())).collect()
    };
    file.mark_shown(page, &snippets);
    Ok(file.render(instruction, "diff", &diff))
}

pub fn expand_remove(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let file = ListedFile::from_directive(page, directive)?;
    let (names, code, name) = (directive.take_arguments(), &file.code, &file.name);
    let removed = select_snippets(&code.starter, name, &names)?;
    let instruction = if names.is_empty() {
        let is_removed = !code.current.0.contains_key(name);
        ensure!(is_removed, "the lesson still has {name}");
        "delete this file".to_string()
    } else {
        for kept in list_snippets(&code.current, name)?.iter() {
            let is_named = removed.iter().any(|it| it.get_id() == kept.get_id());
            ensure!(!is_named, "the lesson still has `{}`", kept.name);
        }
        format!("delete {}", format_names(&removed))
    };
    file.mark_shown(page, &removed);
    let caption = render_caption(&file.title, &instruction);
    Ok(render_listing("to-type", caption, "", "").to_string())
}

pub fn format_unified_diff(old: &str, new: &str) -> String {
    TextDiff::from_lines(old, new).unified_diff().to_string()
}

fn format_names<'a>(snippets: impl IntoIterator<Item = &'a Snippet>) -> String {
    let names = snippets.into_iter().map(|it| match it.name.as_str() {
        name @ ("use" | "mod") => format!("the `{name}` lines"),
        name => format!("`{name}`"),
    });
    names.collect::<Vec<_>>().join(", ")
}
