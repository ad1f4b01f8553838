//! Text that is stored elsewhere in the course: in a snapshot, or in a file of its own.

use crate::directive::Directive;
use crate::html::{Html, get_language, html, render_caption, render_listing};
use crate::page::Page;
use anyhow::{Context, Result, bail};

pub fn expand_snapshot(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let mut path = directive.take_argument("the name of a snapshot")?;
    if !path.contains('/') {
        let lesson = &page.resolve_lesson(directive)?.name;
        path = format!("chapters/{lesson}/tests/snapshots/{path}.snap");
    }
    let text = page.context.read_text(&path)?;
    let (_, body) = (text.split_once("\n---\n")).context("this is not an insta snapshot")?;
    format_text(directive, "text", &path, body)
}

pub fn expand_include(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let path = directive.take_argument("a path from the course's root")?;
    let default_format = match path.rsplit_once('.') {
        Some((_, "md")) => "markdown",
        Some((_, "svg")) => "svg",
        _ => "text",
    };
    let text = page.context.read_text(&path)?;
    format_text(directive, default_format, &path, &text)
}

fn format_text(
    directive: &mut Directive,
    default_format: &str,
    path: &str,
    text: &str,
) -> Result<String> {
    let format = directive.take_option("as");
    let html = match format.as_deref().unwrap_or(default_format) {
        "markdown" => return Ok(text.to_string()),
        "text" => render_listing(
            "to-read",
            render_caption(path, ""),
            get_language(path),
            text,
        ),
        "svg" => {
            let start = text.find("<svg").context("this has no `<svg>` element")?;
            html!(
                r#"<figure class="diagram">
                     <div role="img" aria-label="{{ alt }}">{{ svg }}</div>
                   </figure>"#,
                alt => directive.take_required_option("alt")?,
                svg => Html::from_safe_string(text[start..].replace('\n', " ")),
            )
        }
        other => bail!("`as=` takes text, markdown or svg, and not `{other}`"),
    };
    Ok(html.to_string())
}
