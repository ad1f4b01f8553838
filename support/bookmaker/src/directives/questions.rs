//! A quiz's questions as forms, which `book/theme/quiz.js` checks.

use crate::directive::Directive;
use crate::html::{Html, html, render_code_spans, render_listing};
use crate::page::Page;
use crate::quiz::{Behavior, Question, QuestionKind, load_quiz};
use anyhow::Result;
use course::hash::hash_value;
use pulldown_cmark::{Event, Parser};

pub fn expand_quiz(page: &mut Page, directive: &mut Directive) -> Result<String> {
    let path = format!("book/quizzes/{}.toml", page.resolve_lesson(directive)?.name);
    let questions = (1..).zip(load_quiz(page.context, &path)?);
    let forms = questions.map(|(number, (question, behavior))| {
        // Empty lines make mdbook read the explanation as Markdown.
        Ok(format!(
            "{}\n\n{}\n\n</details></form>\n\n",
            render_form_start(number, &question, &behavior)?,
            escape_html_tags(question.explanation.trim())
        ))
    });
    forms.collect()
}

/// The form up to its explanation. It needs no ids: a form scopes the names of its inputs.
fn render_form_start(number: usize, question: &Question, behavior: &Behavior) -> Result<Html> {
    let (prompt, choices, answer) = match (question.kind, behavior) {
        (QuestionKind::Why, _) => {
            let mut choices = Vec::new();
            for text in question.distractors.iter().chain([&question.answer]) {
                choices.push((hash_value(text)?, text.as_str()));
            }
            // The order of the hashes is the same in each build, and does not reveal the answer.
            choices.sort();
            let choices = choices.into_iter().map(|(_, text)| text).collect();
            (&*question.prompt, choices, &*question.answer)
        }
        (_, Behavior::Prints(output)) => ("What does this program print?", vec![], &**output),
        (_, behavior) => {
            let choices = vec!["Yes, it compiles.", "No, it does not compile."];
            let answer = choices[usize::from(matches!(behavior, Behavior::Fails(_)))];
            ("Does this program compile?", choices, answer)
        }
    };
    let evidence = match behavior {
        Behavior::Compiles => None,
        Behavior::Fails(error) => Some(("The compiler says", error)),
        Behavior::Prints(output) => Some(("The program prints", output)),
    };
    let expected_value = match choices.iter().position(|choice| *choice == answer) {
        Some(index) => index.to_string(),
        None => answer.to_string(),
    };
    Ok(html!(
        r#"<form class="question" data-expected="{{ expected_value }}">
             <fieldset>
               <legend><strong>Question {{ number }}.</strong> {{ prompt }}</legend>
               <pre><code class="language-rs">{{ program }}</code></pre>
               {% for choice in choices %}
                 <label>
                   <input type="radio" name="answer" value="{{ loop.index0 }}" required>
                   <span>{{ choice }}</span>
                 </label>
               {% else %}
                 <label>
                   <span>Output</span>
                   <input type="text" name="answer" required autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false">
                 </label>
               {% endfor %}
             </fieldset>
             <details>
               <summary>Show the answer</summary>
               {% if choices %}<p><strong>{{ answer }}</strong></p>{% endif %}
               {% if evidence %}{{ evidence }}{% endif %}"#,
        number, expected_value,
        prompt => render_code_spans(prompt),
        answer => render_code_spans(answer),
        program => question.program.trim_end(),
        choices => Vec::from_iter(choices.into_iter().map(render_code_spans)),
        evidence => evidence.map(|(caption, text)| render_listing("output", caption.into(), "text", text)),
    ))
}

/// Markdown would read the `<T>` of a `Vec<T>` outside a code span as a tag, and hide it.
fn escape_html_tags(markdown: &str) -> String {
    let events = Vec::from_iter(Parser::new(markdown).into_offset_iter());
    let mut escaped = markdown.to_string();
    for (event, range) in events.into_iter().rev() {
        if matches!(event, Event::Html(_) | Event::InlineHtml(_)) {
            escaped.replace_range(range.clone(), &markdown[range].replace('<', "&lt;"));
        }
    }
    escaped
}
