//! Generated sections: a chapter's summary box, exercises and ending, and the command to clone.

use super::listings::format_unified_diff;
use crate::code::{LessonCode, find_practice};
use crate::directive::Directive;
use crate::html::{
    Html, find_identifiers, get_language, html, render_caption, render_listing, render_search_terms,
};
use crate::page::Page;
use anyhow::{Context, Result};
use course::{Exercise, Kind, Sources, items};
use std::collections::BTreeSet;

pub fn expand_lesson(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let lesson = page.resolve_lesson(directive)?;
    let minutes = directive.take_required_option("minutes")?.parse::<u32>();
    let html = html!(
        r##"<dl class="lesson">
              <dt>Time</dt><dd>about {{ minutes }} minutes</dd>
              <dt>Play it</dt><dd><code>cargo run -- play {{ number }}</code></dd>
              {% if practice %}
                <dt>Build it</dt>
                <dd>
                  <code>cargo run -- start {{ practice }}</code>
                  , then type along in <code>my-work/{{ practice }}/</code>
                </dd>
              {% endif %}
              <dt>Source</dt><dd><a href="#source"><code>chapters/{{ name }}/</code></a></dd>
            </dl>"##,
        minutes => minutes.context("`minutes=` takes a number")?,
        number => lesson.number,
        name => &lesson.name,
        practice => find_practice(lesson).map(|practice| &practice.name),
    );
    Ok(html.to_string())
}

pub fn expand_exercises(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let exercises = page.resolve_lesson(directive)?.exercises.iter();
    exercises.map(format_exercise).collect()
}

fn format_exercise(exercise: &Exercise) -> Result<String> {
    let Exercise { name, title, .. } = exercise;
    let kind = match exercise.kind {
        Kind::Practice => "Practice",
        Kind::Challenge => "Challenge",
        Kind::Drill => "Drill",
    };
    let rules = exercise.rules.iter();
    let rules = rules.map(|rule| format!("- `{}`: {}\n", rule.name, rule.says));
    let hints = (1..).zip(&exercise.hints).map(|(number, hint)| {
        format!("<details><summary>Hint {number}</summary>\n\n{hint}\n\n</details>\n\n")
    });
    // Without the prefix, the id would collide with that of a section with the exercise's name.
    Ok(format!(
        "### {kind}: {title} {{#exercise-{name}}}\n\n{}\n\nThe check marks these rules:\n\n{}\n\
         ```sh\ncargo run -- start {name}\ncargo run -- check {name}\n```\n\n{}",
        exercise.read_task()?.trim(),
        rules.collect::<String>(),
        hints.collect::<String>()
    ))
}

pub fn expand_ending(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let (context, lesson) = (page.context, page.resolve_lesson(directive)?);
    let code = context.read_code(lesson)?;
    let previous =
        (context.course.find_previous_lesson(lesson)).filter(|it| it.game == lesson.game);
    let changes = previous.map(|_| page.fragments.add(render_changes(&code)));
    let main = context.read_text(&format!("chapters/{}/src/main.rs", lesson.name))?;
    let source = render_source(&code.current, &main)?;
    // A carried file is indexed once, in the chapter that introduces its identifiers.
    let new_identifiers = &list_identifiers(&code.current) - &list_identifiers(&code.previous);
    let html = html!(
        r#"<div class="source">
             {{ search_terms }}
             {% if changes %}
               <details>
                 <summary>Everything that changed since lesson {{ previous }}</summary>{{ changes }}
               </details>
             {% endif %}
             <details>
               <summary>The full source of <code>chapters/{{ name }}/</code>, as one flat crate</summary>
               {{ source }}
             </details>
           </div>"#,
        changes,
        previous => previous.map(|previous| previous.number),
        name => &lesson.name,
        source => page.fragments.add(source),
        search_terms => render_search_terms(new_identifiers),
    );
    Ok(format!("## The whole lesson {{#source}}\n\n{html}"))
}

/// Whether `anchor` is one that `exercises` or `ending` writes.
pub fn is_generated_anchor(anchor: &str) -> bool {
    anchor == "source" || anchor.starts_with("exercise-")
}

fn list_identifiers(sources: &Sources) -> BTreeSet<&str> {
    let rust_files = sources.0.iter().filter(|(file, _)| file.ends_with(".rs"));
    (rust_files.flat_map(|(_, text)| find_identifiers(text))).collect()
}

fn render_changes(code: &LessonCode) -> Html {
    let (old, new) = (&code.previous.0, &code.current.0);
    let files = BTreeSet::from_iter(old.keys().chain(new.keys()));
    render_files(files.into_iter().filter_map(|file| {
        let (remark, diff) = match (old.get(file), new.get(file)) {
            (Some(old), Some(new)) if old == new => return None,
            (Some(old), Some(new)) => ("changed", format_unified_diff(old, new)),
            (None, new) => ("new", format_unified_diff("", new?)),
            (old, None) => ("deleted", format_unified_diff(old?, "")),
        };
        Some((file, remark.to_string(), "diff", diff))
    }))
}

/// `main` is the lesson's own `main.rs`, whose `#[path]` attributes name the carried files.
fn render_source(sources: &Sources, main: &str) -> Result<Html> {
    let main_items = items::parse(main)?;
    Ok(render_files(sources.0.iter().map(|(file, text)| {
        let module = format!("mod {}", file.trim_end_matches(".rs"));
        let remark = match items::find(&main_items, &module).and_then(|item| item.path.as_ref()) {
            Some(path) => format!("carried from {}", path.replace("../../", "chapters/")),
            None => String::new(),
        };
        (file, remark, get_language(file), text.clone())
    })))
}

/// One listing for each file name, remark, language and text.
fn render_files<'a>(files: impl Iterator<Item = (&'a String, String, &'a str, String)>) -> Html {
    let listings = files.map(|(file, remark, language, text)| {
        let caption = render_caption(&format!("src/{file}"), &remark);
        render_listing("to-read", caption, language, &text).to_string()
    });
    Html::from_safe_string(listings.collect())
}

/// The commands that get the course. `book.toml` or the publishing workflow sets the URL.
pub fn expand_clone(page: &mut Page, _: &mut Directive) -> Result<String> {
    let url = shlex::try_quote(page.repository_url.unwrap_or("REPOSITORY_URL"))?;
    let mut markdown = format!("```sh\ngit clone {url} rocks-and-robots\ncd rocks-and-robots\n```");
    if page.repository_url.is_none() {
        markdown += "\n\nReplace `REPOSITORY_URL` with the address of the course's Git repository.";
    }
    Ok(markdown)
}
