//! Every internal link resolves, ids are unique, and no page loads a resource from another host.

use crate::diagnostics::Diagnostics;
use crate::directives::is_generated_anchor;
use crate::page::ExpandedPage;
use anyhow::{Context, Result, ensure};
use pulldown_cmark::{BrokenLink, Event, LinkType, Options, Parser, Tag, TagEnd};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

struct Link {
    offset: usize,
    url: String,
    /// The browser loads it with the page, as it does an image.
    is_resource: bool,
}

/// The links and the anchors of one page.
#[derive(Default)]
struct LinkIndex {
    links: Vec<Link>,
    /// The ids that are written out, in HTML or after a heading.
    explicit_ids: Vec<(usize, String)>,
    /// The ids that mdbook derives from headings, and then the explicit ones.
    anchors: BTreeSet<String>,
    /// The byte offset and the message of each error that needs no other page to be found.
    errors: Vec<(usize, String)>,
    is_skipped: bool,
}

pub fn check_links(source_directory: &Path, pages: &[ExpandedPage], diagnostics: &mut Diagnostics) {
    let indexes = (pages.iter()).map(|page| (page.path.as_str(), LinkIndex::parse(page)));
    let indexes = BTreeMap::from_iter(indexes);
    for page in pages {
        let index = &indexes[page.path.as_str()];
        for (offset, message) in &index.errors {
            diagnostics.add(&page.path, page.get_line_number(*offset), message);
        }
        for link in &index.links {
            if let Err(error) = check_link(link, &page.path, source_directory, &indexes) {
                let message = format!("the link to `{}` {error}", link.url);
                diagnostics.add(&page.path, page.get_line_number(link.offset), message);
            }
        }
    }
}

fn check_link(
    link: &Link,
    page_path: &str,
    source_directory: &Path,
    indexes: &BTreeMap<&str, LinkIndex>,
) -> Result<()> {
    let url = link.url.as_str();
    if url.starts_with("data:") {
        return Ok(());
    }
    if url.contains("://") || url.starts_with("//") || url.starts_with("mailto:") {
        ensure!(!link.is_resource, "would load a file from another host");
        return Ok(());
    }
    let (path, anchor) = url.split_once('#').unwrap_or((url, ""));
    let target = resolve_link(page_path, path).context("leads out of the book")?;
    match indexes.get(target.replace(".html", ".md").as_str()) {
        Some(index) => ensure!(
            anchor.is_empty()
                || index.anchors.contains(anchor)
                || (index.is_skipped && is_generated_anchor(anchor)),
            "is broken: {target} has no anchor `{anchor}`"
        ),
        None => ensure!(
            !target.ends_with(".md") && source_directory.join(&target).is_file(),
            "is broken: the book has no {target}"
        ),
    }
    Ok(())
}

/// Resolves `path` against `page_path`. Returns `None` if the result is outside the book.
fn resolve_link(page_path: &str, path: &str) -> Option<String> {
    if path.is_empty() {
        return Some(page_path.to_string());
    }
    let mut components: Vec<&str> = page_path.split('/').collect();
    components.pop();
    for component in path.split('/') {
        match component {
            "" => return None,
            "." => {}
            ".." => _ = components.pop()?,
            _ => components.push(component),
        }
    }
    Some(components.join("/"))
}

impl LinkIndex {
    fn parse(page: &ExpandedPage) -> LinkIndex {
        let (mut index, mut errors) = (LinkIndex::default(), Vec::new());
        let report_undefined = |link: BrokenLink| {
            if link.link_type != LinkType::Shortcut {
                let message = format!("the link `[{}]` has no URL", link.reference);
                errors.push((link.span.start, message));
            }
            None
        };
        let options = Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES;
        let parser =
            Parser::new_with_broken_link_callback(&page.text, options, Some(report_undefined));
        let mut heading: Option<String> = None;
        for (event, range) in parser.into_offset_iter() {
            let offset = range.start;
            match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    index.add_link(offset, &dest_url, false)
                }
                Event::Start(Tag::Image { dest_url, .. }) => {
                    index.add_link(offset, &dest_url, true)
                }
                Event::Start(Tag::Heading { id: Some(id), .. }) => {
                    index.explicit_ids.push((offset, id.to_string()));
                }
                Event::Start(Tag::Heading { .. }) => heading = Some(String::new()),
                Event::Text(text) | Event::Code(text) => {
                    heading.iter_mut().for_each(|title| title.push_str(&text));
                }
                Event::End(TagEnd::Heading(_)) => {
                    heading.take().inspect(|title| index.add_heading(title));
                }
                Event::Html(html) | Event::InlineHtml(html) => index.add_html(offset, &html),
                _ => {}
            }
        }
        for (offset, id) in &index.explicit_ids {
            if !index.anchors.insert(id.clone()) {
                errors.push((*offset, format!("the page has the id `{id}` twice")));
            }
        }
        LinkIndex {
            errors,
            is_skipped: page.is_skipped,
            ..index
        }
    }

    fn add_link(&mut self, offset: usize, url: &str, is_resource: bool) {
        self.links.push(Link {
            offset,
            url: url.to_string(),
            is_resource,
        });
    }

    /// Derives the heading's id as mdbook does, with a numeric suffix if the id is in use.
    fn add_heading(&mut self, title: &str) {
        let id = (title.trim().to_lowercase()).replace(char::is_whitespace, "-");
        let id = id.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "");
        let numbered = (1..).map(|number| format!("{id}-{number}"));
        let mut candidates = std::iter::once(id.clone()).chain(numbered);
        let unused = candidates.find(|candidate| !self.anchors.contains(candidate));
        self.anchors.extend(unused);
    }

    fn add_html(&mut self, offset: usize, html: &str) {
        let Ok(dom) = tl::parse(html, tl::ParserOptions::default()) else {
            return;
        };
        for tag in dom.nodes().iter().filter_map(tl::Node::as_tag) {
            for (name, value) in tag.attributes().iter() {
                match (&*name, value) {
                    ("id", Some(id)) => self.explicit_ids.push((offset, id.to_string())),
                    ("href" | "src", Some(url)) => self.add_link(offset, &url, tag.name() != "a"),
                    _ => {}
                }
            }
        }
    }
}
