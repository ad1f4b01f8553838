//! Parses a typed map into rows of glyphs.

use crate::error::{Error, quote_word};

/// The maximum row count and column count of a map.
pub const MAX_SIDE: usize = 2000;

pub const WALL: char = '#';
pub const FLOOR: char = '.';
pub const PLAYER: char = '@';

/// A map as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedMap {
    pub text: String,
    /// The line number of the start of `text` in its file.
    pub first_line: usize,
}

impl TypedMap {
    /// A map that starts on the first line of its file.
    pub fn new(text: String) -> TypedMap {
        TypedMap {
            text,
            first_line: 1,
        }
    }

    /// The same map as a frame would print it.
    pub fn from_rows(rows: &[Vec<char>]) -> TypedMap {
        let lines = rows.iter().flat_map(|row| row.iter().chain(&['\n']));
        TypedMap::new(lines.collect())
    }

    /// The map's rows, checked against a lesson's legend. A legend with `@` requires exactly one player.
    pub fn parse(&self, legend: &str) -> Result<Vec<Vec<char>>, Error> {
        let lines = self.split_lines()?;
        let mut player = None;
        for &(line, text) in &lines {
            for (column, glyph) in (1..).zip(text.chars()) {
                let format_location = || format!("line {line}, column {column}");
                if glyph != ' ' && !legend.contains(glyph) {
                    return Err(create_unknown_glyph_error(glyph, legend).at(format_location()));
                }
                if glyph == PLAYER
                    && let Some(first) = player.replace(format_location())
                {
                    let message = format!("a second player `@`; the first is at {first}");
                    return Err(Error::new(message).at(format_location()));
                }
            }
        }
        if legend.contains(PLAYER) && player.is_none() {
            let location = format!("line {}, column 1", lines[0].0);
            return Err(Error::new("the map that starts here has no player `@`").at(location));
        }
        Ok(pad_to_rectangle(&lines))
    }

    /// The map's rows, whatever glyphs they hold.
    pub fn rows(&self) -> Result<Vec<Vec<char>>, Error> {
        Ok(pad_to_rectangle(&self.split_lines()?))
    }

    /// The lines that hold the map, with their numbers. There is at least one.
    fn split_lines(&self) -> Result<Vec<(usize, &str)>, Error> {
        let mut lines: Vec<(usize, &str)> = Vec::new();
        let mut blank_lines = Vec::new();
        for (line, text) in (self.first_line..).zip(self.text.trim_end_matches('\n').lines()) {
            if text.trim().is_empty() {
                if !lines.is_empty() && blank_lines.len() <= MAX_SIDE {
                    blank_lines.push((line, text));
                }
                continue;
            }
            if let Some((empty, _)) = blank_lines.iter().find(|(_, text)| text.is_empty()) {
                let message = "an empty line inside the map; remove it, or fill it with floor `.`";
                return Err(Error::new(message).at(format!("line {empty}")));
            }
            lines.append(&mut blank_lines);
            lines.push((line, trim_after_wall(text)));
            if lines.len() > MAX_SIDE {
                return Err(create_size_error("rows").at(format!("line {line}")));
            }
        }
        if let Some((line, _)) = lines.iter().find(|(_, row)| row.chars().count() > MAX_SIDE) {
            return Err(
                create_size_error("columns").at(format!("line {line}, column {}", MAX_SIDE + 1))
            );
        }
        if lines.is_empty() {
            return Err(Error::new("the map is empty"));
        }
        Ok(lines)
    }
}

/// Whitespace after a row's closing wall is outside the map, and an editor does not show it.
fn trim_after_wall(row: &str) -> &str {
    let trimmed = row.trim_end();
    if trimmed.ends_with(WALL) {
        trimmed
    } else {
        row
    }
}

/// Spaces become floor. What lies past the end of a short row is outside the map, so it is wall.
fn pad_to_rectangle(lines: &[(usize, &str)]) -> Vec<Vec<char>> {
    let width = lines.iter().map(|(_, row)| row.chars().count()).max();
    let pad_row = |text: &str| {
        let mut row: Vec<char> = text.replace(' ', ".").chars().collect();
        row.resize(width.unwrap_or(0), WALL);
        row
    };
    lines.iter().map(|(_, text)| pad_row(text)).collect()
}

fn create_unknown_glyph_error(glyph: char, legend: &str) -> Error {
    let glyph = quote_word(&glyph.to_string());
    let valid_glyphs: Vec<String> = legend.chars().map(String::from).collect();
    let valid_glyphs = valid_glyphs.join(" ");
    Error::new(format!(
        "unknown glyph {glyph}; this lesson's maps start from: {valid_glyphs}"
    ))
}

fn create_size_error(dimension: &str) -> Error {
    Error::new(format!(
        "too many {dimension}; the limit for a map is {MAX_SIDE} x {MAX_SIDE} cells"
    ))
}
