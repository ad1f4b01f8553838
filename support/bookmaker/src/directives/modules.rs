//! The list of a lesson's source files, marked where they differ from the previous lesson's.

use crate::directive::Directive;
use crate::html::{html, render_code_spans};
use crate::page::Page;
use anyhow::{Context, Result};
use course::items::measure_header;

pub fn expand_modules(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let (context, lesson) = (page.context, page.resolve_lesson(directive)?);
    let code = context.read_code(lesson)?;
    let previous = context.course.find_previous_lesson(lesson);
    let continues_game = previous.is_some_and(|previous| previous.game == lesson.game);
    let mut files = Vec::from_iter(code.current.0.iter());
    files.retain(|(file, _)| file.ends_with(".rs"));
    files.sort_by_key(|(file, _)| *file != "main.rs");
    let rows = files.into_iter().map(|(file, source)| {
        let status = match code.previous.0.get(file).filter(|_| continues_game) {
            None => "new",
            Some(previous) if previous != source => "changed",
            Some(_) => "",
        };
        let summary = read_summary(source);
        let summary = summary.with_context(|| format!("{file} does not start with a `//!` line"))?;
        Ok(html!(
            r#"<div>
                 <dt><code>{{ file }}</code>{% if status %} <b class="{{ status }}">{{ status }}</b>{% endif %}</dt>
                 <dd>{{ summary }}</dd>
               </div>"#,
            file, status, summary => render_code_spans(&summary),
        ))
    });
    let html = html!(
        r#"<figure class="modules">
             <figcaption>The files in <code>src/</code> at the end of lesson {{ number }}</figcaption>
             <dl>{% for row in rows %}{{ row }}{% endfor %}</dl>
           </figure>"#,
        number => lesson.number,
        rows => rows.collect::<Result<Vec<_>>>()?,
    );
    Ok(html.to_string())
}

/// The first sentence of the `//!` lines of `source`.
fn read_summary(source: &str) -> Option<String> {
    let header = source[..measure_header(source)].lines();
    let lines = header.map(|line| line.trim_start_matches("//!").trim());
    let paragraph = Vec::from_iter(lines.take_while(|line| !line.is_empty())).join(" ");
    Some(
        paragraph
            .split_inclusive(". ")
            .next()?
            .trim_end()
            .to_string(),
    )
}
