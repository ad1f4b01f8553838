//! Reads the students of a Canvas or Moodle export, and fills one column of a copy.

mod columns;
mod table;
#[cfg(test)]
mod tests;

use crate::record::{Note, NoteKind, round_points};
use crate::text::is_digits;
use anyhow::{Context, Result, bail, ensure};
use columns::{Columns, Format, find_column, parse_number, parse_participant};
use std::collections::BTreeMap;
use std::path::Path;
use table::{Row, Table};

/// Canvas's cell for a student to whom the assignment is not assigned.
const NOT_ASSIGNED: &str = "N/A";
const EXCUSED: &str = "EX";
const TEST_STUDENT_NAMES: [&str; 2] = ["Student, Test", "Test Student"];

#[derive(Default)]
pub struct GradebookOptions {
    pub column: String,
    pub id_column: Option<String>,
    pub overwrite: bool,
    /// Required if the column's maximum differs from the assignment's.
    pub scale: Option<Scale>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    ToColumnMaximum,
    Unscaled,
}

pub struct Gradebook {
    table: Table,
    columns: Columns,
    overwrite: bool,
    /// The column's points per point of the assignment.
    scale_factor: f64,
    has_decimal_comma: bool,
    /// The new text of the mark column, by row index.
    changes: BTreeMap<usize, String>,
}

/// A row that has an id.
pub(crate) struct StudentRow<'a> {
    pub index: usize,
    pub id: &'a str,
    /// The number in the id `Participant 7`, in a Moodle worksheet.
    pub participant: Option<&'a str>,
    /// Empty if the file has no names.
    pub name: String,
    /// Moodle's submission status, or empty.
    pub status: &'a str,
    /// `Some` in the worksheet of a Moodle group assignment.
    pub group: Option<&'a str>,
    /// `false` for Canvas's test student, and if the assignment is not assigned to the student.
    pub is_assigned: bool,
}

impl Gradebook {
    /// `max` is the assignment's maximum.
    pub fn read(file: &Path, options: &GradebookOptions, max: f64) -> Result<Gradebook> {
        let (name, limit) = (file.display(), engine_core::text::MAX_FILE_BYTES);
        ensure!(
            fs_err::metadata(file)?.len() <= limit,
            "{name}: the limit for a file is {} MB",
            limit / 1_000_000
        );
        Gradebook::parse(&fs_err::read(file)?, options, max).with_context(|| name.to_string())
    }

    pub(crate) fn parse(bytes: &[u8], options: &GradebookOptions, max: f64) -> Result<Gradebook> {
        let (table, columns) =
            columns::parse_table(bytes, &options.column, options.id_column.as_deref())?;
        let scale_factor = match (columns.find_maximum(&table), options.scale) {
            (Some(column_max), Some(Scale::ToColumnMaximum)) => column_max / max,
            (None, Some(Scale::ToColumnMaximum)) => {
                bail!("it does not state the column's maximum, which --scale needs")
            }
            (Some(column_max), None) if column_max != max => bail!(
                "the column is out of {column_max} and the assignment out of {max}. Add --scale to \
                 make full marks {column_max}, or --no-scale to enter the points as they are"
            ),
            _ => 1.0,
        };
        let uses_separator = |separator| {
            let cells = table.rows.iter().flat_map(Row::iter);
            let mut pairs = cells.filter_map(|it| it.split_once(separator));
            pairs.any(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
        };
        Ok(Gradebook {
            has_decimal_comma: !uses_separator('.')
                && (uses_separator(',') || table.separator == b';'),
            table,
            columns,
            overwrite: options.overwrite,
            scale_factor,
            changes: BTreeMap::new(),
        })
    }

    pub(crate) fn get_id_header(&self) -> &str {
        self.table.rows[self.columns.header_row].get_cell(self.columns.id)
    }

    /// A translated worksheet's group column is the one whose cells `is_group_column` accepts.
    pub(crate) fn list_students(
        &self,
        is_group_column: impl Fn(Vec<&str>) -> bool,
    ) -> Vec<StudentRow<'_>> {
        let Columns {
            header_row,
            mark,
            id,
            ref names,
            ref format,
        } = self.columns;
        let (header, body) = (
            &self.table.rows[header_row],
            &self.table.rows[header_row + 1..],
        );
        let (status, group) = match format {
            Format::Worksheet {
                is_translated: false,
            } => (find_column(header, "Status"), find_column(header, "Group")),
            // Moodle's order is identifier, name, other user fields, status, group and grade.
            Format::Worksheet {
                is_translated: true,
            } => {
                let list_cells = |column| body.iter().map(|it| it.get_cell(column)).collect();
                let group = (id + 2..mark).rfind(|&it| is_group_column(list_cells(it)));
                let status = (id + 2..group.unwrap_or(mark)).last();
                (find_column(header, "Status").or(status), group)
            }
            _ => (None, None),
        };
        let rows = (header_row + 1..).zip(body);
        let students = rows.map(|(index, row)| {
            let name = Vec::from_iter(names.iter().map(|&it| row.get_cell(it))).join(", ");
            StudentRow {
                index,
                id: row.get_cell(id),
                participant: parse_participant(row.get_cell(id))
                    .filter(|_| self.columns.is_worksheet()),
                is_assigned: !TEST_STUDENT_NAMES.contains(&name.as_str())
                    && !row.get_cell(mark).eq_ignore_ascii_case(NOT_ASSIGNED),
                name,
                status: status.map_or("", |it| row.get_cell(it)),
                group: group.map(|it| row.get_cell(it)),
            }
        });
        students.filter(|it| !it.id.is_empty()).collect()
    }

    /// Enters `total` in a row. Returns a note if the row has another mark, replaced or not.
    pub(crate) fn enter_mark(&mut self, row_index: usize, total: f64) -> Option<Note> {
        let old = self.table.rows[row_index].get_cell(self.columns.mark);
        let new = round_points(total * self.scale_factor);
        if parse_number(old) == Some(new) {
            return None;
        }
        let is_blank = matches!(old, "" | "-");
        let is_exempt = [EXCUSED, NOT_ASSIGNED]
            .iter()
            .any(|it| old.eq_ignore_ascii_case(it));
        if !is_blank && (is_exempt || !self.overwrite) {
            let text = format!("the gradebook keeps {old}, and not {new}");
            return Some(Note::new(NoteKind::Skipped, text));
        }
        let separator = if self.has_decimal_comma { "," } else { "." };
        self.changes
            .insert(row_index, new.to_string().replace('.', separator));
        let text = format!("the gradebook had {old}, and now has {new}");
        (!is_blank).then(|| Note::new(NoteKind::Changed, text))
    }

    pub(crate) fn count_entered_marks(&self) -> usize {
        self.changes.len()
    }

    /// A Canvas import sets every column in the file, so the copy omits the other assignments.
    pub(crate) fn render_copy(&self) -> Vec<u8> {
        let is_kept = |column| match &self.columns.format {
            Format::Canvas { identity_columns } => {
                column == self.columns.mark || identity_columns.contains(&column)
            }
            _ => true,
        };
        self.table
            .render_copy(self.columns.mark, &self.changes, is_kept)
    }
}
