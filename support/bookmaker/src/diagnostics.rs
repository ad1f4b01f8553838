//! Collects the errors in the book's pages, so that one build reports all of them.

use anyhow::{Result, bail};
use std::collections::HashMap;
use std::fmt::Display;

/// An engine that does not compile fails every figure with the same message.
const MAX_DUPLICATES: usize = 3;

#[derive(Default)]
pub struct Diagnostics(Vec<Diagnostic>);

struct Diagnostic {
    location: String,
    message: String,
}

impl Diagnostics {
    pub fn add(&mut self, page_path: &str, line_number: usize, message: impl Display) {
        self.0.push(Diagnostic {
            location: format!("book/src/{page_path}:{line_number}"),
            message: message.to_string(),
        });
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn append(&mut self, other: Diagnostics) {
        self.0.extend(other.0);
    }

    pub fn into_result(self) -> Result<()> {
        let (mut lines, mut counts) = (Vec::new(), HashMap::new());
        for Diagnostic { location, message } in &self.0 {
            let count = counts.entry(message).or_insert(0);
            *count += 1;
            if *count <= MAX_DUPLICATES {
                lines.push(format!("{location}: {message}"));
            }
        }
        let omitted_count = self.0.len() - lines.len();
        if omitted_count > 0 {
            lines.push(format!("and {omitted_count} more with the same messages"));
        }
        match self.0.len() {
            0 => Ok(()),
            1 => bail!("{}", lines[0]),
            count => bail!("the book has {count} errors\n{}", lines.join("\n")),
        }
    }
}
