//! Reads a `.map` of the Moving AI grid benchmarks.

use crate::error::{Error, quote_word};
use crate::map::{FLOOR, MAX_SIDE, WALL};

const OPEN_GLYPHS: &str = ".GS";
const BLOCKED_GLYPHS: &str = "@OTW";

/// Whether `text` starts with the header of such a map.
pub fn is_map(text: &str) -> bool {
    let first = text.split_whitespace().next();
    first.is_some_and(|word| word.eq_ignore_ascii_case("type"))
}

/// The map as rows of wall and floor. An error names the line.
pub fn parse(text: &str) -> Result<Vec<Vec<char>>, Error> {
    let end_line = text.lines().count() + 1;
    let create_error =
        |line, expected: &str| Error::new(format!("line {line}: expected {expected}"));
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(|(_, text)| !text.is_empty());
    let mut parse_header = |name: &str, rest: &str, parse_value: fn(&str) -> Option<usize>| {
        let (line, text) = lines.next().unwrap_or((end_line, ""));
        let text = text.to_ascii_lowercase();
        let (word, value) = text.split_once(char::is_whitespace).unwrap_or((&text, ""));
        let value = parse_value(value.trim()).filter(|_| word == name);
        value.ok_or_else(|| create_error(line, &format!("`{name}`{rest}, as in a Moving AI map")))
    };
    let parse_side = |word: &str| word.parse().ok().filter(|n| (1..=MAX_SIDE).contains(n));
    let limit = format!(" and a number from 1 to {MAX_SIDE}");
    parse_header("type", " and `octile`", |rest| {
        (rest == "octile").then_some(0)
    })?;
    let height = parse_header("height", &limit, parse_side)?;
    let width = parse_header("width", &limit, parse_side)?;
    parse_header("map", "", |rest| rest.is_empty().then_some(0))?;

    let mut rows = Vec::new();
    for row in 1..=height {
        let (line, text) = lines.next().unwrap_or((end_line, ""));
        if let Some(glyph) = text
            .chars()
            .find(|&c| !OPEN_GLYPHS.contains(c) && !BLOCKED_GLYPHS.contains(c))
        {
            let actual = quote_word(&glyph.to_string());
            return Err(create_error(
                line,
                &format!("one of {OPEN_GLYPHS}{BLOCKED_GLYPHS}, and found {actual}"),
            ));
        }
        if text.len() != width {
            let actual = text.len();
            let expected = format!("{width} tiles in row {row} of {height}, and found {actual}");
            return Err(create_error(line, &expected));
        }
        let to_tile = |glyph| {
            if OPEN_GLYPHS.contains(glyph) {
                FLOOR
            } else {
                WALL
            }
        };
        rows.push(text.chars().map(to_tile).collect());
    }
    match lines.next() {
        Some((line, _)) => Err(create_error(
            line,
            &format!("the map to end after {height} rows"),
        )),
        None => Ok(rows),
    }
}
