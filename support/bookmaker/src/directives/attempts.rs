//! Attempts: a first try or a mistake, applied to the lesson's code and compiled.

use crate::directive::Directive;
use crate::html::{get_language, render_caption, render_listing};
use crate::native::find_error;
use crate::page::Page;
use anyhow::{Context, Result, bail, ensure};

pub fn expand_attempt(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let (context, lesson) = (page.context, page.resolve_lesson(directive)?);
    let name = directive.take_argument("the name of an attempt")?;
    let errors = context.find_compile_errors(&context.load_program(lesson, Some(&name))?)?;
    let expected_error = directive.take_option("error");
    let role = directive.take_option("role");
    let (class, remark) = match (role.as_deref(), &expected_error) {
        (None, Some(_)) => (
            "attempt",
            "an attempt that does not compile: do not type it",
        ),
        (None, None) => ("attempt", "an attempt: do not type it"),
        (Some("interim"), None) => ("to-type", "type this for now; a later step replaces it"),
        (Some("interim"), Some(_)) => bail!("`role=interim` must compile, so it takes no `error=`"),
        (Some(other), _) => bail!("`role=` takes interim, and not `{other}`"),
    };
    let attempt = context.read_attempt(lesson, &name)?;
    if role.is_some() {
        ensure!(
            page.is_chapter_of(lesson),
            "`role=interim` takes an attempt of the chapter's own lesson"
        );
        page.apply_interim_attempt(lesson, &attempt)?;
    }
    let mut html = String::new();
    for (file, text) in attempt.0 {
        let caption = render_caption(&format!("src/{file}"), remark);
        html += &render_listing(class, caption, get_language(&file), &text).to_string();
    }
    match (expected_error, errors) {
        (None, None) => {}
        (None, Some(errors)) => bail!("the attempt `{name}` does not compile:\n{errors}"),
        (Some(code), None) => bail!("the attempt `{name}` compiles, and has no error {code}"),
        (Some(code), Some(errors)) => {
            let error = find_error(&errors, &code).with_context(|| {
                format!("the attempt `{name}` has no error {code}, but these:\n{errors}")
            })?;
            let caption = "The compiler says".into();
            html += &render_listing("output", caption, "text", &error).to_string();
        }
    }
    Ok(html)
}
