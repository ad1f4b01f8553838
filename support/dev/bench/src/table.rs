//! A table of results in Markdown, printed as each row is added.

use std::time::Duration;

pub struct Table(String);

impl Table {
    /// `header` holds the cells, separated by ` | `. All columns but the first hold numbers.
    pub fn new(header: &str) -> Table {
        let mut table = Table(String::new());
        table.add_row(header);
        table.add_row(format!(
            "---{}",
            " | --:".repeat(header.matches('|').count())
        ));
        table
    }

    pub fn add_row(&mut self, cells: impl AsRef<str>) {
        let line = format!("| {} |\n", cells.as_ref());
        print!("{line}");
        self.0 += &line;
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Formats two or three digits, a non-breaking space and the unit.
pub fn format_duration(duration: Duration) -> String {
    let (mut number, mut unit) = (duration.as_nanos() as f64, "ns");
    for larger_unit in ["µs", "ms", "s"] {
        if number >= 1000.0 {
            (number, unit) = (number / 1000.0, larger_unit);
        }
    }
    let decimals = usize::from(number < 10.0);
    format!("{number:.decimals$}\u{a0}{unit}")
}

pub fn format_megabytes(bytes: u64) -> String {
    format!("{}\u{a0}MB", bytes / 1_000_000)
}
