//! HTML that bypasses mdbook: pictures, maps and whole sources.
//!
//! These are most of the book's bytes. As placeholders they cost mdbook no time, and its search
//! index does not hold every copy of a carried file. They must have no links for mdbook to adjust.

use crate::html::Html;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const PREFIX: &str = "<!--fragment ";
const SUFFIX: &str = "-->";

/// The fragments of one page.
#[derive(Deserialize, Serialize)]
pub struct Fragments {
    page_path: String,
    html_by_id: BTreeMap<String, String>,
}

impl Fragments {
    pub fn new(page_path: &str) -> Fragments {
        Fragments {
            page_path: page_path.to_string(),
            html_by_id: BTreeMap::new(),
        }
    }

    /// Stores `html`, and returns its placeholder, which is a comment.
    pub fn add(&mut self, html: Html) -> Html {
        let id = format!("{} {}", self.page_path, self.html_by_id.len());
        let placeholder = Html::from_safe_string(format!("{PREFIX}{id}{SUFFIX}"));
        self.html_by_id.insert(id, html.to_string());
        placeholder
    }
}

/// Replaces each placeholder in `text` with its fragment.
pub fn replace_placeholders(text: &str, fragments: &[&Fragments]) -> String {
    let mut parts = text.split(PREFIX);
    let mut result = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let replacement = part.split_once(SUFFIX).and_then(|(id, rest)| {
            let html = fragments.iter().find_map(|page| page.html_by_id.get(id))?;
            Some([html.as_str(), rest])
        });
        result.extend(replacement.unwrap_or([PREFIX, part]));
    }
    result
}
