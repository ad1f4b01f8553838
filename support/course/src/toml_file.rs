//! Reads TOML files as people save them.

use anyhow::{Result, anyhow};
use std::path::Path;

/// An error names the file, and the line if there is one.
pub fn read_toml<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    let text = engine_core::text::read(path)?;
    toml::from_str(&text).map_err(|error| {
        let hint = error
            .span()
            .and_then(|span| find_lookalike(&text, span.start));
        anyhow!("{error}{}", hint.unwrap_or_default()).context(path.display().to_string())
    })
}

/// Text pasted from a web page or a word processor has characters that look like TOML's own. This
/// describes one on the line of the error at byte `offset`.
fn find_lookalike(text: &str, offset: usize) -> Option<&'static str> {
    let line_start = text.get(..offset)?.rfind('\n').map_or(0, |index| index + 1);
    let line = text[line_start..].lines().next()?;
    line.chars().find_map(|character| match character {
        '\u{a0}' | '\u{202f}' => Some("This line has a no-break space; type its spaces again."),
        '“' | '”' | '„' => Some("This line has a curly quote; TOML takes straight ones: \""),
        _ => None,
    })
}
