//! Reads the messages that rustc prints with `--error-format=json`.

use serde::Deserialize;

#[derive(Default)]
pub struct Diagnostics(Vec<Diagnostic>);

#[derive(Default, Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: String,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    is_primary: bool,
    text: Vec<SpanLine>,
}

#[derive(Deserialize)]
struct SpanLine {
    text: String,
    /// A column in characters, counted from 1.
    highlight_start: usize,
}

impl Diagnostics {
    /// A line that is not a diagnostic, such as a crash report, becomes an error without a span.
    pub fn parse(output: &str) -> Diagnostics {
        let parse_line = |line| {
            serde_json::from_str(line).unwrap_or_else(|_| Diagnostic {
                level: "error".into(),
                rendered: format!("{line}\n"),
                ..Diagnostic::default()
            })
        };
        Diagnostics(output.lines().map(parse_line).collect())
    }

    /// Everything except the warnings, as rustc prints it.
    pub fn render_errors(&self) -> String {
        let errors = self
            .0
            .iter()
            .filter(|diagnostic| diagnostic.level != "warning");
        errors.map(|error| error.rendered.as_str()).collect()
    }

    /// The warnings about source code. The libraries are compiled already, so they have none.
    pub fn render_warnings(&self) -> Vec<String> {
        let warnings = self
            .0
            .iter()
            .filter(|diagnostic| diagnostic.level == "warning");
        let located = warnings.filter(|warning| !warning.spans.is_empty());
        located.map(|warning| warning.rendered.clone()).collect()
    }

    /// Whether there are errors, and each points at source code. Linker and I/O errors do not.
    pub fn has_only_located_errors(&self) -> bool {
        let mut errors = self
            .errors()
            .filter(|error| !error.message.starts_with("aborting due to"));
        self.errors().any(|error| !error.spans.is_empty())
            && errors.all(|error| !error.spans.is_empty())
    }

    /// Whether a `#[path]` or an `include!` names a file that rustc could not open.
    pub fn reports_missing_file(&self) -> bool {
        self.errors()
            .any(|error| error.message.starts_with("couldn't "))
    }

    /// The first segment of the first path that rustc could not resolve.
    pub fn find_unresolved_name(&self) -> Option<String> {
        // A missing `extern crate`, an unresolved import, and an unresolved path.
        ["E0463", "E0432", "E0433"].iter().find_map(|expected| {
            let has_code = |error: &&Diagnostic| {
                error
                    .code
                    .as_ref()
                    .is_some_and(|code| code.code == *expected)
            };
            let spans = &self.errors().find(has_code)?.spans;
            let line = spans.iter().find(|span| span.is_primary)?.text.first()?;
            let rest: String = line
                .text
                .chars()
                .skip(line.highlight_start.saturating_sub(1))
                .collect();
            let mut words = rest
                .split(|character: char| !character.is_ascii_alphanumeric() && character != '_');
            let name = words.find(|word| !["", "extern", "crate"].contains(word))?;
            Some(name.to_string())
        })
    }

    fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0
            .iter()
            .filter(|diagnostic| diagnostic.level == "error")
    }
}
