//! The course's mdbook preprocessor: expands every page's directives, then checks the whole book.

use crate::checks::{chapter, links, outline};
use crate::context::BuildContext;
use crate::diagnostics::Diagnostics;
use crate::directive::Directive;
use crate::fragments::Fragments;
use crate::page::{ExpandedPage, Page};
use crate::{directives, fragments};
use anyhow::Result;
use course::hash::hash_files;
use course::{Course, files};
use mdbook_preprocessor::book::{Book, Chapter};
use mdbook_preprocessor::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use pulldown_cmark::{Event, Parser, Tag};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;
use std::path::Path;

/// Expands each page of `book` whose path `is_selected`, or fails with every error that it finds.
/// The other pages take part only in the checks of the outline and the links.
pub fn expand_book(
    context: &BuildContext,
    book_root: &Path,
    config: &Config,
    book: &Book,
    is_selected: impl Fn(&str) -> bool + Sync,
) -> Result<Vec<ExpandedPage>> {
    let repository_url: Option<String> = config.get("output.html.git-repository-url")?;
    let repository_url = repository_url.as_deref();
    let root = &context.course.root;
    let shared_inputs = (hash_course(root)?, context.has_games(), repository_url);
    let chapters = book.chapters();
    let sources = Vec::from_iter(chapters.filter_map(|it| Some((get_path(it)?, &it.content))));
    let results = sources.into_par_iter().with_max_len(1).map(|(path, text)| {
        let mut diagnostics = Diagnostics::default();
        if !is_selected(&path) {
            return Ok((skip_page(path, text), diagnostics));
        }
        let key = (&shared_inputs, &path, text, hash_named_files(root, text)?);
        if let Some(page) = context.cache.get(&key) {
            return Ok((page, diagnostics));
        }
        let page = Page::new(context, repository_url, &path);
        let page = expand_page(page, text, &mut diagnostics);
        if diagnostics.is_empty() {
            context.cache.insert(&key, &page)?;
        }
        Ok((page, diagnostics))
    });
    let (mut pages, mut diagnostics) = (Vec::new(), Diagnostics::default());
    for (page, page_diagnostics) in results.collect::<Result<Vec<_>>>()? {
        pages.push(page);
        diagnostics.append(page_diagnostics);
    }
    let source_directory = book_root.join(&config.book.src);
    outline::check_outline(&context.course, &source_directory, &pages, &mut diagnostics)?;
    links::check_links(&source_directory, &pages, &mut diagnostics);
    diagnostics.into_result()?;
    Ok(pages)
}

fn expand_page(mut page: Page, source: &str, diagnostics: &mut Diagnostics) -> ExpandedPage {
    let code_ranges = find_code_ranges(source);
    let is_in_code = |offset: usize| code_ranges.iter().any(|range| range.contains(&offset));
    let (mut text, mut line_offsets, mut source_offset) = (String::new(), Vec::new(), 0);
    for (line_number, line) in (1..).zip(source.split_inclusive('\n')) {
        line_offsets.push(text.len());
        let mut prefixes = line.match_indices(Directive::PREFIX);
        if prefixes.all(|(column, _)| is_in_code(source_offset + column)) {
            text += line;
        } else {
            match directives::expand_directive(&mut page, line) {
                Ok(markdown) => text += &format!("\n{markdown}\n\n"),
                Err(error) => diagnostics.add(&page.path, line_number, format!("{error:#}")),
            }
        }
        source_offset += line.len();
    }
    // A failed directive shows nothing, which this check would report a second time.
    if diagnostics.is_empty()
        && let Err(error) = chapter::check_chapter(&page)
    {
        diagnostics.add(&page.path, line_offsets.len(), format!("{error:#}"));
    }
    ExpandedPage {
        path: page.path,
        text,
        fragments: page.fragments,
        games: page.games,
        line_offsets,
        is_skipped: false,
    }
}

fn skip_page(path: String, source: &str) -> ExpandedPage {
    let line_ends = source.match_indices('\n').map(|(offset, _)| offset + 1);
    ExpandedPage {
        fragments: Fragments::new(&path),
        path,
        text: source.to_string(),
        games: BTreeSet::new(),
        line_offsets: std::iter::once(0).chain(line_ends).collect(),
        is_skipped: true,
    }
}

/// The byte ranges of code spans and fenced blocks, in which a directive is literal text.
fn find_code_ranges(markdown: &str) -> Vec<Range<usize>> {
    let events = Parser::new(markdown).into_offset_iter();
    let code = events.filter(|(event, _)| match event {
        Event::Start(Tag::CodeBlock(kind)) => kind.is_fenced(),
        other => matches!(other, Event::Code(_)),
    });
    code.map(|(_, range)| range).collect()
}

/// Hashes what any page may depend on: the whole course except for the prose and the theme.
fn hash_course(root: &Path) -> Result<String> {
    let mut paths = files::list_course_files(root)?;
    paths.retain(|path| {
        let is_excluded = path.starts_with("book/src/") || path.starts_with("book/theme/");
        !is_excluded || path.ends_with("SUMMARY.md")
    });
    hash_files(root, &paths)
}

/// Hashes each file that a directive in `markdown` names, since `hash_course` may exclude it.
fn hash_named_files(root: &Path, markdown: &str) -> Result<String> {
    let lines = (markdown.lines()).filter(|line| line.starts_with(Directive::PREFIX));
    let arguments = lines.flat_map(|line| line.split([' ', '"', '\'', '}']));
    let paths = arguments.filter(|path| path.contains('/') && root.join(path).is_file());
    hash_files(root, &Vec::from_iter(paths.map(String::from)))
}

/// A page's path from `book/src`, with `/` as the separator.
fn get_path(chapter: &Chapter) -> Option<String> {
    let path = chapter.source_path.as_ref()?;
    Some(path.to_string_lossy().replace('\\', "/"))
}

/// A preprocessor that replaces each page's text with its expansion, looked up by path.
pub struct ExpandedText(BTreeMap<String, String>);

impl ExpandedText {
    pub fn new(pages: &[ExpandedPage]) -> ExpandedText {
        let entries = (pages.iter()).map(|page| (page.path.clone(), page.text.clone()));
        ExpandedText(entries.collect())
    }
}

impl Preprocessor for ExpandedText {
    fn name(&self) -> &str {
        "rocks"
    }

    fn run(&self, _: &PreprocessorContext, mut book: Book) -> Result<Book> {
        book.for_each_chapter_mut(|chapter| {
            if let Some(text) = get_path(chapter).and_then(|path| self.0.get(&path)) {
                chapter.content.clone_from(text);
            }
        });
        Ok(book)
    }
}

/// Reads a book from a stock `mdbook` on standard input, and writes it expanded to standard output.
/// It has no games, because a preprocessor cannot add files.
pub fn preprocess_standard_input() -> Result<()> {
    let (mdbook, book) = mdbook_preprocessor::parse_input(io::stdin().lock())?;
    let context = BuildContext::new(Course::find(&mdbook.root)?, None)?;
    let pages = expand_book(&context, &mdbook.root, &mdbook.config, &book, |_| true)?;
    let fragments = Vec::from_iter(pages.iter().map(|page| &page.fragments));
    let mut expanded = ExpandedText::new(&pages);
    for text in expanded.0.values_mut() {
        *text = fragments::replace_placeholders(text, &fragments);
    }
    let book = expanded.run(&mdbook, book)?;
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}
