//! Pictures of the window after a run, which the reader can turn into a game.

use super::interactive::{LabeledProgram, is_custom_start, render_game};
use super::invocation::Invocation;
use crate::directive::Directive;
use crate::html::{Html, html};
use crate::page::Page;
use anyhow::{Context, Result, ensure};
use course::Lesson;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// A part of `SUMMARY.md`.
struct Part {
    title: String,
    /// The path and the title of each chapter.
    chapters: Vec<(String, String)>,
}

pub fn expand_picture(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let invocation = create_replay(page, page.resolve_lesson(directive)?, directive)?;
    let is_first = page.lesson.is_some() && !page.used_directives.contains("picture");
    ensure!(
        !is_first || !is_custom_start(&invocation.record_scenario()?),
        "a chapter's first picture is the lesson's real game, so it takes no map and no option"
    );
    Ok(render_figure(page, directive, &[("", &invocation)])?.to_string())
}

/// Two lessons with the same input. `scenario=` and `attempt=` belong to the second.
pub fn expand_pair(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let course = &page.context.course;
    let mut take_lesson = || course.find_lesson(&directive.take_argument("two lessons")?);
    let (left, right) = (take_lesson()?, take_lesson()?);
    let second = create_replay(page, right, directive)?;
    let first = second.with_lesson(left)?;
    let [left, right] = [left, right].map(|lesson| format!("lesson {}", lesson.number));
    Ok(render_figure(page, directive, &[(&left, &first), (&right, &second)])?.to_string())
}

/// A card for one part of `SUMMARY.md`: the game of its last lesson, and links to its chapters.
pub fn expand_part(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let keyword = directive.take_argument("a word of a part's title")?;
    let Part { title, chapters } = find_part(page, &keyword)?;
    let (last_path, _) = chapters.last().context("this part has no chapters")?;
    let lesson = (page.context.course).find_lesson(last_path.trim_end_matches(".md"))?;
    let invocation = create_replay(page, lesson, directive)?;
    let html = html!(
        r#"<section class="part">
             {{ figure }}
             <h2>{{ title }}</h2>
             <p>{{ description }}</p>
             <ul>
               {% for path, name in chapters %}<li><a href="{{ path }}">{{ name }}</a></li>{% endfor %}
             </ul>
           </section>"#,
        title,
        chapters,
        figure => render_figure(page, directive, &[("", &invocation)])?,
        description => directive.take_required_option("says")?,
    );
    Ok(html.to_string())
}

/// The invocation that `directive` describes, with an empty script if it has no input.
fn create_replay<'a>(
    page: &Page<'a>,
    lesson: &Lesson,
    directive: &mut Directive,
) -> Result<Invocation<'a>> {
    let invocation = Invocation::from_directive(page.context, lesson, directive)?;
    let invocation = invocation.with_scenario_option(lesson, directive)?;
    let has_input = (invocation.flags.iter()).any(|flag| flag == "--keys" || flag == "--scenario");
    Ok(invocation.with_flags(if has_input { &[] } else { &["--keys", ""] }))
}

fn render_figure(
    page: &mut Page,
    directive: &mut Directive,
    programs: &[LabeledProgram],
) -> Result<Html> {
    let alt = directive.take_required_option("alt")?;
    let images = programs.iter().map(|&(label, invocation)| {
        let alt = match label {
            "" => alt.clone(),
            _ => format!("The side of {label}. {alt}"),
        };
        Ok((label.to_string(), invocation.render_image(&alt)?))
    });
    let body = html!(
        r#"<div class="screen">
             {% for label, image in images %}
               <div>{% if label %}<span>{{ label }}</span>{% endif %}{{ image }}</div>
             {% endfor %}
           </div>
           {{ game }}"#,
        images => images.collect::<Result<Vec<_>>>()?,
        game => render_game(page, programs)?,
    );
    let body = page.fragments.add(body);
    Ok(html!(
        r#"<figure class="picture">{{ body }}</figure>"#,
        body
    ))
}

/// The one part whose title has the word `keyword`.
fn find_part(page: &Page, keyword: &str) -> Result<Part> {
    let summary = page.context.read_text("book/src/SUMMARY.md")?;
    let (mut parts, mut text, mut path) = (Vec::new(), String::new(), String::new());
    for event in Parser::new(&summary) {
        match event {
            Event::Start(Tag::Link { dest_url, .. }) => path = dest_url.to_string(),
            Event::Text(span) | Event::Code(span) => text += &span,
            Event::End(TagEnd::Heading(_)) => parts.push(Part {
                title: std::mem::take(&mut text),
                chapters: Vec::new(),
            }),
            Event::End(TagEnd::Link) => {
                let chapter = (path.clone(), std::mem::take(&mut text));
                if let Some(part) = parts.last_mut() {
                    part.chapters.push(chapter);
                }
            }
            _ => {}
        }
    }
    parts.retain(|part| part.title.split([' ', ':']).any(|word| word == keyword));
    ensure!(
        parts.len() == 1,
        "`{keyword}` is not in the title of exactly one part of SUMMARY.md"
    );
    Ok(parts.remove(0))
}
