//! A lesson's source, split into the snippets that a chapter shows and a reader types.

use anyhow::{Context, Result, ensure};
use course::items::{self, Item, ItemKind};
use course::{Course, Exercise, Kind, Lesson, Sources, Stage};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct LessonCode {
    pub current: Sources,
    /// The sources of the previous lesson.
    pub previous: Sources,
    /// The sources that the reader has at the start of the chapter.
    pub starter: Sources,
}

impl LessonCode {
    pub fn read(course: &Course, lesson: &Lesson) -> Result<LessonCode> {
        let previous = course
            .find_previous_lesson(lesson)
            .map(Lesson::read_sources)
            .transpose()?;
        let previous = previous.unwrap_or_default();
        let starter = match find_practice(lesson) {
            Some(practice) => course.assemble_sources(practice, Stage::Starter)?,
            None => previous.clone(),
        };
        Ok(LessonCode {
            current: lesson.read_sources()?,
            previous,
            starter,
        })
    }
}

pub fn find_practice(lesson: &Lesson) -> Option<&Exercise> {
    (lesson.exercises.iter()).find(|exercise| exercise.kind == Kind::Practice)
}

/// An item, a member of an `impl`, all of a file's `use` lines, or all of its `mod` lines.
#[derive(Clone, PartialEq)]
pub struct Snippet {
    pub name: String,
    pub text: String,
    /// The name and the header of the enclosing `impl`.
    parent: Option<(String, String)>,
}

impl Snippet {
    /// An id that is unique in the file, even if two traits each have a `fmt`.
    pub fn get_id(&self) -> String {
        match &self.parent {
            Some((parent, _)) => format!("{} in {parent}", self.name),
            None => self.name.clone(),
        }
    }

    /// Whether `names` has the name of the snippet or of its `impl`.
    pub fn matches_any(&self, names: &[String]) -> bool {
        let parent = self.parent.as_ref();
        names.contains(&self.name) || parent.is_some_and(|(parent, _)| names.contains(parent))
    }
}

/// The snippets of `file` in order. A file that is missing or is not Rust has none.
pub fn list_snippets(sources: &Sources, file: &str) -> Result<Rc<[Snippet]>> {
    thread_local! {
        /// Most files are carried through many lessons, and parsing is the slow part of a build.
        static SNIPPETS_BY_SOURCE: RefCell<HashMap<String, Rc<[Snippet]>>> = RefCell::default();
    }
    let Some(source) = sources.0.get(file).filter(|_| file.ends_with(".rs")) else {
        return Ok(Rc::default());
    };
    SNIPPETS_BY_SOURCE.with_borrow_mut(|cache| {
        if !cache.contains_key(source) {
            let snippets = parse_snippets(source).with_context(|| file.to_string())?;
            cache.insert(source.clone(), snippets.into());
        }
        Ok(cache[source].clone())
    })
}

fn parse_snippets(source: &str) -> Result<Vec<Snippet>> {
    let mut snippets: Vec<Snippet> = Vec::new();
    for item in items::parse(source)? {
        let text = source[item.range.clone()].to_string();
        let name = match item.kind {
            ItemKind::Module => "mod".to_string(),
            _ => item.name.clone(),
        };
        let is_grouped = matches!(item.kind, ItemKind::Use | ItemKind::Module);
        match snippets.iter_mut().find(|it| is_grouped && it.name == name) {
            Some(group) => group.text += &format!("\n{text}"),
            None if item.members.is_empty() => {
                let parent = None;
                snippets.push(Snippet { name, text, parent });
            }
            None => snippets.extend(list_members(source, &item)),
        }
    }
    Ok(snippets)
}

fn list_members(source: &str, parent: &Item) -> impl Iterator<Item = Snippet> {
    let header = source[parent.range.start..parent.members[0].range.start].trim_end();
    parent.members.iter().map(|member| Snippet {
        name: member.name.clone(),
        text: format!("    {}", &source[member.range.clone()]),
        parent: Some((parent.name.clone(), header.to_string())),
    })
}

/// The snippets of `file` that match `names`, in the file's order. Each name must match.
pub fn select_snippets(sources: &Sources, file: &str, names: &[String]) -> Result<Vec<Snippet>> {
    sources.get_file(file)?;
    let mut snippets = list_snippets(sources, file)?.to_vec();
    for name in names {
        ensure!(
            (snippets.iter()).any(|snippet| snippet.matches_any(std::slice::from_ref(name))),
            "{file} has no item `{name}`; it has: {}",
            Vec::from_iter(snippets.iter().map(|snippet| snippet.name.as_str())).join(", ")
        );
    }
    snippets.retain(|snippet| snippet.matches_any(names));
    Ok(snippets)
}

/// Formats `snippets` as source text, with each member inside its `impl`.
pub fn join_snippets(snippets: &[Snippet]) -> String {
    let groups = snippets.chunk_by(|a, b| a.parent == b.parent).map(|group| {
        let mut body = group[0].text.clone();
        for pair in group.windows(2) {
            let is_list = pair.iter().all(is_one_line_constant);
            body.extend([if is_list { "\n" } else { "\n\n" }, &pair[1].text]);
        }
        match &group[0].parent {
            Some((_, header)) => format!("{header}\n{body}\n}}\n"),
            None => body + "\n",
        }
    });
    groups.collect::<Vec<_>>().join("\n")
}

fn is_one_line_constant(snippet: &Snippet) -> bool {
    let text = snippet.text.trim_start().trim_start_matches("pub ");
    text.starts_with("const ") && !text.contains('\n')
}
