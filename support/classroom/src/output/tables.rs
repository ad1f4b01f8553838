//! `grades.csv` for spreadsheets, and `results.json` for other programs.

use super::results::{ClassResults, Summary};
use crate::record::{StudentRecord, format_points};
use crate::text::escape_formula;
use anyhow::Result;
use serde_json::json;
use std::io::Write;

const RESULTS_VERSION: u32 = 1;

pub fn write_grades(results: &ClassResults, _: &Summary, output: &mut dyn Write) -> Result<()> {
    let mut table = csv::Writer::from_writer(output);
    table.write_record(
        [
            &["student"],
            &results.assignment.list_names()[..],
            &["total", "max"],
        ]
        .concat(),
    )?;
    for record in results.iter_records() {
        let StudentRecord { id, marks, .. } = record?;
        let scores = marks.exercises.iter().map(|mark| mark.score);
        let cells = scores
            .chain([marks.total, Some(marks.max)])
            .map(format_points);
        table.write_record([escape_formula(&id)].into_iter().chain(cells))?;
    }
    Ok(table.flush()?)
}

/// Writes one line per student.
pub fn write_results(
    results: &ClassResults,
    summary: &Summary,
    output: &mut dyn Write,
) -> Result<()> {
    let notes = (summary.notes.iter())
        .map(|(label, it)| json!({"about": label, "concern": it.kind, "text": it.text}));
    let fields = [
        ("version", json!(RESULTS_VERSION)),
        ("assignment", json!(results.assignment.title)),
        ("max", json!(results.assignment.sum_points())),
        ("confined", json!(results.is_confined)),
        ("notes", notes.collect()),
    ];
    writeln!(output, "{{")?;
    for (name, value) in fields {
        writeln!(output, "\"{name}\": {value},")?;
    }
    write!(output, "\"students\": [")?;
    for (index, record) in results.iter_records().enumerate() {
        writeln!(output, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *output, &record?)?;
    }
    Ok(writeln!(output, "\n]\n}}")?)
}
