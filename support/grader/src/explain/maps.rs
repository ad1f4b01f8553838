//! Sets frames side by side, and points at the first difference.

use crate::compare::find_nearest_name;
use engine_core::art::Sheet;
use engine_core::printed::Printed;
use std::ops::Range;

/// Three maps of this size fit side by side in a terminal of 80 columns.
const MAX_COLUMNS: usize = 22;
const MAX_ROWS: usize = 13;
const MAX_LINE_LENGTH: usize = 200;
const GAP: usize = 4;

/// The frame before the step, if there is one, then what was expected and what was actual.
pub fn render_comparison(
    before: Option<(&str, &Printed)>,
    expected: &Printed,
    actual: &Printed,
    wrong_status: &[String],
    sheet: &Sheet,
) -> String {
    let panels: Vec<_> = before
        .into_iter()
        .chain([("expected", expected), ("yours", actual)])
        .collect();
    let wrong_cell = find_wrong_cell(expected, actual);
    let (x, y) = wrong_cell.unwrap_or((0, 0));
    let width = panels
        .iter()
        .map(|(_, frame)| measure_frame(frame).0)
        .max()
        .unwrap_or(0);
    let height = panels
        .iter()
        .map(|(_, frame)| measure_frame(frame).1)
        .max()
        .unwrap_or(0);
    let (columns, rows) = (
        center_range(x, width, MAX_COLUMNS),
        center_range(y, height, MAX_ROWS),
    );
    let panel_width = columns.len().max("expected".len()) + GAP;
    let render_line = |cell: &dyn Fn(&(&str, &Printed)) -> String| {
        let cells = panels
            .iter()
            .map(|panel| format!("{:panel_width$}", cell(panel)));
        cells.collect::<String>().trim_end().to_string()
    };

    let mut text = render_line(&|(heading, _)| heading.to_string()) + "\n";
    for row in rows.clone() {
        text += &render_line(&|(_, frame)| {
            let glyphs = frame.rows.get(row).map_or("", String::as_str).chars();
            sanitise(
                &glyphs
                    .skip(columns.start)
                    .take(columns.len())
                    .collect::<String>(),
            )
        });
        text += if wrong_cell.is_some() && row == y && height > 1 {
            " <\n"
        } else {
            "\n"
        };
    }
    if wrong_cell.is_some() {
        let indent = (panels.len() - 1) * panel_width + x - columns.start;
        let describe_cell =
            |frame| get_glyph(frame, x, y).map_or("nothing".into(), |glyph| sheet.describe(glyph));
        let (row, column, expected_text, actual_text) = (
            y + 1,
            x + 1,
            describe_cell(expected),
            sanitise(&describe_cell(actual)),
        );
        text += &format!(
            "{:indent$}^\nrow {row}, column {column}: expected {expected_text}, found {actual_text} (x = {x}, y = {y})\n",
            ""
        );
    }
    if measure_frame(expected) != measure_frame(actual) {
        let ((a, b), (c, d)) = (measure_frame(expected), measure_frame(actual));
        text += &format!("expected a map of {a} x {b} cells, found one of {c} x {d}\n");
    }
    for name in wrong_status {
        text += &describe_status(name, expected, actual);
    }
    if (columns.len(), rows.len()) != (width, height) {
        let (left, top) = (columns.start + 1, rows.start + 1);
        text += &format!(
            "(shown: rows {top} to {}, columns {left} to {})\n",
            rows.end, columns.end
        );
    }
    text
}

fn describe_status(name: &str, expected: &Printed, actual: &Printed) -> String {
    let value = expected.value(name).unwrap_or_default();
    let difference = match (
        actual.value(name),
        find_nearest_name(name, expected, actual),
    ) {
        (Some(actual), _) => format!("found `{name}: {}`", sanitise(actual)),
        (None, Some(nearest)) => format!(
            "but the status name `{name}` is missing. The nearest name printed is `{}`",
            sanitise(nearest)
        ),
        (None, None) => format!("but the status name `{name}` is missing"),
    };
    format!("expected `{name}: {value}`, {difference}\n")
}

/// Shortens a line that a game printed, and replaces its control characters.
pub fn sanitise(line: &str) -> String {
    let shown = |character: char| {
        if character.is_control() {
            ' '
        } else {
            character
        }
    };
    line.chars().take(MAX_LINE_LENGTH).map(shown).collect()
}

fn measure_frame(frame: &Printed) -> (usize, usize) {
    let widths = frame.rows.iter().map(|row| row.chars().count());
    (widths.max().unwrap_or(0), frame.rows.len())
}

fn get_glyph(frame: &Printed, x: usize, y: usize) -> Option<char> {
    frame.rows.get(y)?.chars().nth(x)
}

fn find_wrong_cell(expected: &Printed, actual: &Printed) -> Option<(usize, usize)> {
    let height = expected.rows.len().max(actual.rows.len());
    let y = (0..height).find(|&y| expected.rows.get(y) != actual.rows.get(y))?;
    let row = |frame: &Printed| frame.rows.get(y).cloned().unwrap_or_default();
    let (expected_text, actual_text) = (row(expected), row(actual));
    Some((
        expected_text
            .chars()
            .zip(actual_text.chars())
            .take_while(|(a, b)| a == b)
            .count(),
        y,
    ))
}

/// At most `max_length` of `0..length`, with `middle` among them.
fn center_range(middle: usize, length: usize, max_length: usize) -> Range<usize> {
    let start = middle
        .saturating_sub(max_length / 2)
        .min(length.saturating_sub(max_length));
    start..length.min(start + max_length)
}
