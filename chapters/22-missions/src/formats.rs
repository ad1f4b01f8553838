//! The file formats of Traffic Department 2192: two for missions, and one for the city.

use crate::map::{Map, Tile};
use crate::mission::{Mission, SLOT_COUNT, TABLE_SIZE};
use std::fmt::{self, Display};
use std::ops::Range;

// The offsets of the three tables in a binary mission.
const TYPES: Range<usize> = 0x28..0x28 + SLOT_COUNT;
const XS: Range<usize> = 0x50..0x50 + TABLE_SIZE;
const YS: Range<usize> = XS.end..XS.end + TABLE_SIZE;

/// A text-safe mission has one line for each byte of the three tables.
const LINE_COUNT: usize = SLOT_COUNT + 2 * TABLE_SIZE;
/// A line is a two-digit number in this base. The digits are the characters from the space up.
const BASE: u8 = 96;
/// DOS ended a text file with this byte.
const END_OF_FILE: u8 = 0x1A;

/// The width and height of the city, in tiles.
pub const CITY_SIDE: usize = 201;
/// The bytes of the city file that are streets. Every other byte is a building.
const STREET_BYTES: [u8; 12] = [15, 16, 49, 50, 51, 56, 57, 58, 59, 60, 61, 69];

/// Why a file is invalid, and where. An `offset` counts bytes from 0, and a `line` counts from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum FileError {
    CutOff { offset: usize, size: usize },
    TooLong { size: usize },
    NotZero { offset: usize },
    MissingLine { line: usize },
    ExtraLine { line: usize },
    NotAValue { line: usize },
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            FileError::CutOff { offset, size } => {
                write!(f, "offset {offset}: cut off; expected {size} bytes")
            }
            FileError::TooLong { size } => {
                write!(f, "offset {size}: too long; expected the end of the file")
            }
            FileError::NotZero { offset } => {
                write!(f, "offset {offset}: not a mission, which has a zero here")
            }
            FileError::MissingLine { line } => {
                write!(f, "line {line}: cut off; expected more of the mission")
            }
            FileError::ExtraLine { line } => {
                write!(f, "line {line}: too long; expected the end of the mission")
            }
            FileError::NotAValue { line } => write!(
                f,
                "line {line}: not a mission's line: two characters (spaces count) for one byte"
            ),
        }
    }
}

impl std::error::Error for FileError {}

/// The format of a mission file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Binary,
    TextSafe,
}

impl Format {
    pub fn other(self) -> Format {
        match self {
            Format::Binary => Format::TextSafe,
            Format::TextSafe => Format::Binary,
        }
    }

    pub fn read(self, file: &[u8]) -> Result<Mission, FileError> {
        match self {
            Format::Binary => read_binary(file),
            Format::TextSafe => read_text_safe(file),
        }
    }

    pub fn write(self, mission: &Mission) -> Vec<u8> {
        match self {
            Format::Binary => write_binary(mission),
            Format::TextSafe => write_text_safe(mission),
        }
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Format::Binary => write!(f, "binary"),
            Format::TextSafe => write!(f, "text-safe"),
        }
    }
}

/// Reads a binary mission. A header byte that should be zero is reported before a wrong size.
fn read_binary(file: &[u8]) -> Result<Mission, FileError> {
    check_zeros(file)?;
    check_size(file, YS.end)?;
    Ok(Mission::from_tables(&file[TYPES], &file[XS], &file[YS]))
}

/// Checks that `file` is exactly `size` bytes long.
fn check_size(file: &[u8], size: usize) -> Result<(), FileError> {
    if file.len() < size {
        let offset = file.len();
        return Err(FileError::CutOff { offset, size });
    }
    if file.len() > size {
        return Err(FileError::TooLong { size });
    }
    Ok(())
}

/// The header has no signature, so only the zeros around the types identify the format.
fn check_zeros(file: &[u8]) -> Result<(), FileError> {
    for (offset, &byte) in file.iter().enumerate().take(XS.start) {
        if byte != 0 && !TYPES.contains(&offset) {
            return Err(FileError::NotZero { offset });
        }
    }
    Ok(())
}

fn write_binary(mission: &Mission) -> Vec<u8> {
    let [types, xs, ys] = mission.tables();
    let mut file = vec![0; YS.end];
    file[TYPES].copy_from_slice(types);
    file[XS].copy_from_slice(xs);
    file[YS].copy_from_slice(ys);
    file
}

/// Reads a text-safe mission. An error names the first line that is invalid or missing.
fn read_text_safe(file: &[u8]) -> Result<Mission, FileError> {
    let mut bytes = Vec::new();
    for (line, text) in (1..).zip(split_lines(file)) {
        if line > LINE_COUNT {
            return Err(FileError::ExtraLine { line });
        }
        bytes.push(decode_line(text).ok_or(FileError::NotAValue { line })?);
    }
    if bytes.len() < LINE_COUNT {
        let line = bytes.len() + 1;
        return Err(FileError::MissingLine { line });
    }
    let (types, coordinates) = bytes.split_at(SLOT_COUNT);
    let (xs, ys) = coordinates.split_at(TABLE_SIZE);
    Ok(Mission::from_tables(types, xs, ys))
}

/// The byte that `text` encodes, or `None` unless it is two digits whose value fits in a `u8`.
fn decode_line(text: &[u8]) -> Option<u8> {
    let &[first, second] = text else {
        return None;
    };
    let (high, low) = (decode_digit(first)?, decode_digit(second)?);
    high.checked_mul(BASE)?.checked_add(low)
}

fn decode_digit(character: u8) -> Option<u8> {
    character.checked_sub(b' ').filter(|&digit| digit < BASE)
}

/// The lines of `file`, without their CRLF or LF. Spaces are data, so they are not trimmed.
fn split_lines(mut file: &[u8]) -> impl Iterator<Item = &[u8]> {
    while let [rest @ .., b'\r' | b'\n' | END_OF_FILE] = file {
        file = rest;
    }
    file.split_inclusive(|&byte| byte == b'\n').map(|line| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        line.strip_suffix(b"\r").unwrap_or(line)
    })
}

fn write_text_safe(mission: &Mission) -> Vec<u8> {
    let bytes = mission.tables().into_iter().flatten();
    bytes
        .flat_map(|byte| [b' ' + byte / BASE, b' ' + byte % BASE, b'\r', b'\n'])
        .collect()
}

/// Reads the city file, which has one byte for each tile, column by column.
pub fn read_city(file: &[u8]) -> Result<Map, FileError> {
    check_size(file, CITY_SIDE * CITY_SIDE)?;
    let mut map = Map::filled(CITY_SIDE, CITY_SIDE, Tile::Street);
    for pos in map.positions() {
        let offset = (pos.x * map.height() + pos.y) as usize;
        if !STREET_BYTES.contains(&file[offset]) {
            map.set(pos, Tile::Building);
        }
    }
    Ok(map)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_formats_preserve_a_mission() {
        let mut mission = Mission::empty();
        mission.write_slot(19, 8, &[(1, 255), (96, 0)]);
        for format in [Format::Binary, Format::TextSafe] {
            assert_eq!(format.read(&format.write(&mission)).as_ref(), Ok(&mission));
        }
    }

    #[test]
    fn text_safe_format_has_no_character_above_127() {
        let mut file = write_text_safe(&Mission::empty());
        file[..2].copy_from_slice(&[b' ', 127]);
        let first_type = read_text_safe(&file).map(|mission| mission.tables()[0][0]);
        assert_eq!(first_type, Ok(95));
        file[1] = 128;
        assert_eq!(read_text_safe(&file), Err(FileError::NotAValue { line: 1 }));
    }
}
