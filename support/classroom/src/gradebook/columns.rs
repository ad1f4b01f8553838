//! Finds a gradebook's header row, and the meaning of its columns.

use super::table::{Row, SEPARATORS, Table};
use crate::text::{is_digits, to_single_line};
use anyhow::{Context, Result, bail, ensure};

/// The header may follow rows of titles, up to this row.
const MAX_HEADER_ROW: usize = 20;
/// The columns by which Canvas's importer identifies a student.
const CANVAS_IDENTITY_COLUMNS: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];

pub struct Columns {
    pub header_row: usize,
    pub mark: usize,
    pub id: usize,
    /// One column, or the last name and the first name. Empty if the file has no names.
    pub names: Vec<usize>,
    pub format: Format,
}

#[derive(PartialEq, Eq)]
pub enum Format {
    Canvas {
        identity_columns: Vec<usize>,
    },
    /// Moodle's grading worksheet.
    Worksheet {
        is_translated: bool,
    },
    Other,
}

/// Parses `bytes` with the separator that fits, and finds the columns with the given names.
pub fn parse_table(
    bytes: &[u8],
    mark_name: &str,
    id_name: Option<&str>,
) -> Result<(Table, Columns)> {
    ensure!(
        !bytes.starts_with(b"PK\x03\x04"),
        "this is a workbook; export or save it as CSV"
    );
    // The header is the widest row that names the column. A title may name it too.
    let rank_row = |row: &Row| {
        let width = row.iter().filter(|it| !it.is_empty()).count();
        (width > 1 && find_column(row, mark_name).is_some(), width)
    };
    let candidates = SEPARATORS.into_iter().filter_map(|separator| {
        let table = Table::parse(bytes, separator);
        let rows = table.rows.iter().enumerate().take(MAX_HEADER_ROW).rev();
        let (index, row) = rows.max_by_key(|(_, row)| rank_row(row))?;
        Some((rank_row(row), index, table))
    });
    let best = candidates.max_by_key(|(rank, ..)| *rank);
    let (_, header_row, table) = best.context("it is empty")?;

    let (header, body) = (&table.rows[header_row], &table.rows[header_row + 1..]);
    let find = |name: &str| find_column(header, name);
    let mark = find_unique_column(header, mark_name)?;
    // Moodle translates its headers, and keeps the identifier first.
    let first = header.iter().position(|it| !it.is_empty()).unwrap_or(0);
    let first_id = body
        .iter()
        .map(|it| it.get_cell(first))
        .find(|it| !it.is_empty());
    let is_translated = find("Identifier").is_none();
    let identifier = find("Identifier").or(first_id.and_then(parse_participant).map(|_| first));
    let id = match id_name {
        Some(name) => find_unique_column(header, name)?,
        None => (find("ID").or(identifier))
            .context("it has no column `ID` or `Identifier`; name the one with --id-column")?,
    };
    ensure!(
        id != mark,
        "`{mark_name}` is the column of the students' ids"
    );

    let mut names = match (find("LastName"), find("FirstName")) {
        (Some(last), Some(first)) => vec![last, first],
        _ => Vec::from_iter(find("Student").or(find("Full name"))),
    };
    let has_assignment_id = strip_assignment_id(header.get_cell(mark)).is_some();
    let has_points_row = (body.iter()).any(|it| it.get_cell(first) == "Points Possible");
    let format = if identifier == Some(id) {
        names.extend((is_translated && names.is_empty()).then_some(id + 1));
        Format::Worksheet { is_translated }
    } else if find("ID").is_some() && (has_assignment_id || has_points_row) {
        let identity_columns = CANVAS_IDENTITY_COLUMNS
            .into_iter()
            .filter_map(find)
            .collect();
        Format::Canvas { identity_columns }
    } else {
        Format::Other
    };
    Ok((
        table,
        Columns {
            header_row,
            mark,
            id,
            names,
            format,
        },
    ))
}

impl Columns {
    pub fn is_worksheet(&self) -> bool {
        matches!(self.format, Format::Worksheet { .. })
    }

    /// The maximum of the mark column, if the file states it.
    pub fn find_maximum(&self, table: &Table) -> Option<f64> {
        let (header, body) = table.rows[self.header_row..].split_first()?;
        let find_number = |column: usize| {
            body.iter()
                .find_map(|row| parse_number(row.get_cell(column)))
        };
        let mut points_rows = body.iter().filter(|row| row.get_cell(self.id).is_empty());
        // In a translated worksheet, the maximum follows the grade.
        (find_column(header, "Maximum Grade").and_then(find_number))
            .or_else(|| points_rows.find_map(|row| parse_number(row.get_cell(self.mark))))
            .or_else(|| find_number(self.mark + 1).filter(|_| self.is_worksheet()))
    }
}

/// Accepts a decimal point or a decimal comma.
pub fn parse_number(cell: &str) -> Option<f64> {
    let number = cell.replace(',', ".").parse();
    number.ok().filter(|it: &f64| it.is_finite())
}

/// The number in `Participant 7`, in any language.
pub fn parse_participant(cell: &str) -> Option<&str> {
    let number = cell.trim_start_matches(|it: char| !it.is_ascii_digit());
    (is_digits(number) && number.len() < cell.len()).then_some(number)
}

pub fn find_column(header: &Row, name: &str) -> Option<usize> {
    find_columns(header, name).first().copied()
}

/// Ignores letter case, repeated spaces and Canvas's assignment id.
fn find_columns(header: &Row, name: &str) -> Vec<usize> {
    let normalize = |it: &str| {
        Vec::from_iter(it.split_whitespace())
            .join(" ")
            .to_lowercase()
    };
    let name = normalize(name);
    let is_match = |cell: &str| cell == name || strip_assignment_id(cell) == Some(&name);
    let columns = header.iter().enumerate();
    columns
        .filter_map(|(index, cell)| is_match(&normalize(cell)).then_some(index))
        .collect()
}

/// `Lab 1` for `Lab 1 (900)`.
fn strip_assignment_id(cell: &str) -> Option<&str> {
    let (name, id) = cell.strip_suffix(')')?.rsplit_once('(')?;
    is_digits(id).then_some(name.trim_end())
}

fn find_unique_column(header: &Row, name: &str) -> Result<usize> {
    let format_list = |cells: Vec<&str>| to_single_line(&cells.join("`, `"));
    match find_columns(header, name).as_slice() {
        [column] => Ok(*column),
        [] => {
            let names = format_list(header.iter().collect());
            let hint = match names.contains(char::REPLACEMENT_CHARACTER) {
                true => ". The file is not UTF-8: save it as CSV UTF-8",
                false => "",
            };
            bail!("it has no column `{name}`. It has `{names}`{hint}")
        }
        columns => bail!(
            "`{name}` could be any of `{}`; name one in full",
            format_list(columns.iter().map(|&it| header.get_cell(it)).collect())
        ),
    }
}
