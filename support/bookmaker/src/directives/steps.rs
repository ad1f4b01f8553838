//! A step that the reader writes: the signatures, the scenario to pass, and the folded answer.

use super::invocation::find_test;
use super::listings::{ListedFile, SUPPLIED};
use crate::code::{Snippet, join_snippets};
use crate::directive::Directive;
use crate::html::{html, render_caption, render_code_spans, render_listing};
use crate::page::Page;
use anyhow::{Context, Result, ensure};
use engine_core::scenario::Scenario;

const BODY_PLACEHOLDER: &str = "// Your code goes here.";

pub fn expand_step(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let lesson = (page.lesson).context("only a lesson's chapter can have a `step`")?;
    let file = ListedFile::from_directive(page, directive)?;
    ensure!(
        file.is_in_own_lesson,
        "`step` takes a file of the chapter's own lesson"
    );
    let (snippets, instruction) = file.select_items(page, directive)?;
    ensure!(
        instruction != SUPPLIED,
        "the practice's starter already has this code, so the reader has nothing to write"
    );
    let signatures = Vec::from_iter(snippets.iter().map(remove_body));
    ensure!(
        signatures != snippets,
        "`step` needs the name of a function"
    );
    let (scenario, note) = match directive.take_option("scenario") {
        Some(name) => {
            let note = Scenario::read(&find_test(lesson, &name)?.scenario)?.note;
            (Some(name), note)
        }
        None => (None, String::new()),
    };
    let render = |remark: &str, snippets| {
        let caption = render_caption(&file.title, remark);
        render_listing("to-type", caption, "rs", &join_snippets(snippets))
    };
    let html = html!(
        r#"<div class="step">
             <p><strong>Your turn.</strong> Write this code yourself before you open the answer.</p>
             {{ signatures }}
             {% if scenario %}
               <p>It must pass the scenario <code>{{ scenario }}</code>. {{ note }}</p>
               <pre><code class="language-sh">cargo test {{ scenario }}</code></pre>
             {% endif %}
             <details><summary>Show the answer</summary>{{ answer }}</details>
           </div>"#,
        scenario,
        note => render_code_spans(&note),
        signatures => render(&instruction, &signatures),
        answer => render("the lesson's answer", &snippets),
    );
    Ok(html.to_string())
}

/// Replaces a function's body with a placeholder. Any other `snippet` is returned unchanged.
fn remove_body(snippet: &Snippet) -> Snippet {
    let mut snippet = snippet.clone();
    // The grammar of a method includes that of a free function.
    if let Ok(function) = syn::parse_str::<syn::ImplItemFn>(&snippet.text) {
        let body_start = function.block.brace_token.span.open().byte_range().start;
        let indent = &snippet.text[..snippet.text.len() - snippet.text.trim_start().len()];
        let signature = &snippet.text[..body_start];
        snippet.text = format!("{signature}{{\n{indent}    {BODY_PLACEHOLDER}\n{indent}}}");
    }
    snippet
}
