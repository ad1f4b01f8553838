//! Parses a `.scen` file of the Moving AI benchmarks: a list of paths to find on one map.

use crate::map::Map;
use crate::pos::Pos;
use engine::Error;

const COLUMNS: &str = "bucket, map, width, height, start x and y, goal x and y, and length";

/// One line of a `.scen` file.
#[derive(Debug, PartialEq)]
pub struct Problem {
    pub start: Pos,
    pub goal: Pos,
    /// The length of the shortest path, according to the file.
    pub length: f64,
}

/// Parses a `.scen` file for `map`. An error names the line.
pub fn parse_problems(text: &str, map: &Map) -> Result<Vec<Problem>, Error> {
    let mut lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty());
    let (number, header) = lines.next().unwrap_or((1, ""));
    check_header(header).map_err(|error| error.at(format!("line {number}")))?;
    lines
        .map(|(number, line)| {
            parse_problem(line, map).map_err(|error| error.at(format!("line {number}")))
        })
        .collect()
}

fn check_header(line: &str) -> Result<(), Error> {
    let line = line.to_lowercase();
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        ["version", "1" | "1.0"] => Ok(()),
        _ => Err(Error::new(
            "expected `version 1`, as in a Moving AI .scen file",
        )),
    }
}

fn parse_problem(line: &str, map: &Map) -> Result<Problem, Error> {
    let words: Vec<&str> = line.split_whitespace().collect();
    // The name of the map may contain spaces, so the columns are counted from the end.
    let [_, _, .., width, height, x1, y1, x2, y2, length] = words[..] else {
        return Err(create_columns_error());
    };
    check_map_size(parse_integer(width)?, parse_integer(height)?, map)?;
    Ok(Problem {
        start: parse_pos(x1, y1, map)?,
        goal: parse_pos(x2, y2, map)?,
        length: parse_length(length)?,
    })
}

/// Accepts `width` and `height` in either order.
fn check_map_size(width: i32, height: i32, map: &Map) -> Result<(), Error> {
    let size = (map.width(), map.height());
    if size == (width, height) || size == (height, width) {
        return Ok(());
    }
    Err(Error::new(format!(
        "this is for a map of {width} x {height}, not {} x {}",
        map.width(),
        map.height()
    )))
}

fn parse_pos(x: &str, y: &str, map: &Map) -> Result<Pos, Error> {
    let (x, y) = (parse_integer(x)?, parse_integer(y)?);
    let pos = Pos::new(x, y);
    if !map.contains(pos) {
        return Err(Error::new(format!("({x}, {y}) is outside the map")));
    }
    Ok(pos)
}

fn parse_integer(word: &str) -> Result<i32, Error> {
    word.parse().map_err(|_| create_columns_error())
}

/// `parse` alone would also accept `-1`, `inf` and `nan`.
fn parse_length(word: &str) -> Result<f64, Error> {
    match word.parse() {
        Ok(length @ 0.0..f64::INFINITY) => Ok(length),
        _ => Err(Error::new(
            "the last column must be a length, such as 2.83 with a decimal point",
        )),
    }
}

fn create_columns_error() -> Error {
    Error::new(format!("expected nine columns: {COLUMNS}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Tile;

    #[test]
    fn routes_need_a_map_of_their_size() {
        let map = Map::filled(3, 2, Tile::Street);
        let is_accepted =
            |size| parse_problems(&format!("version 1\n0 a.map {size} 0 0 1 0 1"), &map).is_ok();
        assert_eq!(["3 2", "2 3", "3 3"].map(is_accepted), [true, true, false]);
    }
}
