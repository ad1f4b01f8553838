//! A CSV file that keeps each cell's byte range, so that a copy preserves its formatting.

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use std::collections::BTreeMap;
use std::ops::Range;

pub const SEPARATORS: [u8; 3] = *b",;\t";

pub struct Table {
    pub rows: Vec<Row>,
    pub separator: u8,
    /// The file without its byte-order mark, converted to UTF-8 if it was UTF-16.
    bytes: Vec<u8>,
    byte_order_mark: Vec<u8>,
    utf16_encoding: Option<&'static Encoding>,
}

pub struct Row(Vec<Cell>);

struct Cell {
    text: String,
    range: Range<usize>,
}

impl Row {
    /// The trimmed text of a cell, which is empty past the end of the row.
    pub fn get_cell(&self, column: usize) -> &str {
        self.0.get(column).map_or("", |cell| cell.text.trim())
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|cell| cell.text.trim())
    }
}

impl Table {
    pub fn parse(file: &[u8], separator: u8) -> Table {
        let (encoding, mark_length) = Encoding::for_bom(file).unzip();
        let (byte_order_mark, rest) = file.split_at(mark_length.unwrap_or(0));
        let utf16_encoding = encoding.filter(|it| [UTF_16LE, UTF_16BE].contains(it));
        let bytes = match utf16_encoding {
            Some(encoding) => encoding
                .decode_without_bom_handling(rest)
                .0
                .as_bytes()
                .to_vec(),
            None => rest.to_vec(),
        };
        Table {
            rows: parse_rows(&bytes, separator),
            separator,
            bytes,
            byte_order_mark: byte_order_mark.to_vec(),
            utf16_encoding,
        }
    }

    /// The file with only the columns that `is_kept` accepts. `changes` holds new text for
    /// `changed_column`, by row index.
    pub fn render_copy(
        &self,
        changed_column: usize,
        changes: &BTreeMap<usize, String>,
        is_kept: impl Fn(usize) -> bool,
    ) -> Vec<u8> {
        let (mut bytes, mut offset) = (Vec::new(), 0);
        for (index, Row(row)) in self.rows.iter().enumerate() {
            bytes.extend(&self.bytes[offset..row[0].range.start]);
            offset = row[row.len() - 1].range.end;
            let mut cells =
                Vec::from_iter(row.iter().map(|it| self.bytes[it.range.clone()].to_vec()));
            if let Some(text) = changes.get(&index) {
                cells.resize(cells.len().max(changed_column + 1), Vec::new());
                let cell = &mut cells[changed_column];
                *cell = match cell.starts_with(b"\"") || text.as_bytes().contains(&self.separator) {
                    true => format!("\"{text}\"").into(),
                    false => text.clone().into(),
                };
            }
            let kept = cells
                .into_iter()
                .enumerate()
                .filter(|(column, _)| is_kept(*column));
            bytes.extend(Vec::from_iter(kept.map(|(_, cell)| cell)).join(&self.separator));
        }
        bytes.extend(&self.bytes[offset..]);
        if let Some(encoding) = self.utf16_encoding {
            let to_bytes = if encoding == UTF_16BE {
                u16::to_be_bytes
            } else {
                u16::to_le_bytes
            };
            let text = String::from_utf8_lossy(&bytes);
            bytes = text.encode_utf16().flat_map(to_bytes).collect();
        }
        [&self.byte_order_mark[..], &bytes].concat()
    }
}

/// Every row has at least one cell.
fn parse_rows(bytes: &[u8], separator: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut cells, mut text) = (Vec::new(), Vec::new(), vec![0; bytes.len() + 1]);
    let (mut start, mut offset, mut length) = (0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(&bytes[offset..], &mut text[length..]);
        (offset, length) = (offset + read, length + written);
        let record_end = match result {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::InputEmpty => continue,
            ReadFieldResult::OutputFull | ReadFieldResult::End => return rows,
        };
        // The consumed bytes end with a separator or a newline, and may start with more newlines.
        let end = offset - read.min(1);
        start += bytes[start..end]
            .iter()
            .take_while(|it| b"\r\n".contains(it))
            .count();
        cells.push(Cell {
            text: String::from_utf8_lossy(&text[..length]).into_owned(),
            range: start..end,
        });
        (start, length) = (offset, 0);
        if record_end {
            rows.push(Row(std::mem::take(&mut cells)));
        }
    }
}
