//! HTML templates, which escape every value that is not `Html`. `book/theme/` styles the result.

use minijinja::{AutoEscape, Environment, UndefinedBehavior};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A string that is marked as safe, so that a template inserts it unescaped.
pub type Html = minijinja::Value;

const MIN_SEARCH_TERM_LENGTH: usize = 3;

/// Renders a template with the variables `name` or `name => value`.
macro_rules! html {
    ($template:expr $(, $($variables:tt)*)?) => {
        $crate::html::render_template($template, minijinja::context! { $($($variables)*)? })
    };
}
pub(crate) use html;

/// Line breaks and indentation in `template` are dropped. The result is one line, because an empty
/// line would end an HTML block in Markdown.
pub fn render_template(template: &'static str, variables: minijinja::Value) -> Html {
    static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
        let mut environment = Environment::new();
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment
    });
    let template: String = template.lines().map(str::trim_start).collect();
    let html = ENVIRONMENT.render_str(&template, variables);
    let html = html.expect("the bookmaker's templates are valid");
    Html::from_safe_string(html.replace('\n', "&#10;"))
}

/// Text in which each part between backticks is code.
pub fn render_code_spans(text: &str) -> Html {
    html!(
        "{% for part in parts %}
           {% if loop.index0 % 2 %}<code>{{ part }}</code>{% else %}{{ part }}{% endif %}
         {% endfor %}",
        parts => Html::from_iter(text.split('`')),
    )
}

/// A caption: a bold `name`, such as a file's, and a `remark` that may have code spans.
pub fn render_caption(name: &str, remark: &str) -> Html {
    let remark = render_code_spans(remark);
    html!("<b>{{ name }}</b> <span>{{ remark }}</span>", name, remark)
}

/// A code block under `caption`, with the CSS class `class`. An empty `code` gives only the caption.
pub fn render_listing(class: &str, caption: Html, language: &str, code: &str) -> Html {
    let indexed_tokens = BTreeSet::from_iter(code.split_whitespace());
    let search_terms = render_search_terms(&find_identifiers(code) - &indexed_tokens);
    html!(
        r#"<figure class="listing {{ class }}">
             <figcaption>{{ caption }}</figcaption>
             {{ search_terms }}
             {% if code %}<pre><code class="language-{{ language }}">{{ code }}</code></pre>{% endif %}
           </figure>"#,
        class, caption, language, search_terms, code => code.trim_end(),
    )
}

/// Hidden text for the search index. mdbook splits text only at spaces and hyphens, so it would
/// not find `E0502` in `error[E0502]:`, or `find_all` in `flag::find_all(map)`.
pub fn render_search_terms(terms: BTreeSet<&str>) -> Html {
    let terms = Vec::from_iter(terms).join(" ");
    html!(
        "{% if terms %}<span hidden>{{ terms }}</span>{% endif %}",
        terms
    )
}

pub fn find_identifiers(code: &str) -> BTreeSet<&str> {
    let tokens = code.split(|character: char| !character.is_alphanumeric() && character != '_');
    let is_term = |token: &&str| {
        token.len() >= MIN_SEARCH_TERM_LENGTH && token.starts_with(char::is_alphabetic)
    };
    tokens.filter(is_term).collect()
}

/// The language to highlight `file` in.
pub fn get_language(file: &str) -> &str {
    match file.rsplit_once('.') {
        // Under the name `rust`, mdbook would hide or change each line that starts with `#`.
        Some((_, extension @ ("rs" | "toml"))) => extension,
        _ => "text",
    }
}
