//! The grid of glyphs, addressed by position.

use crate::pos::Pos;
use crate::room::{FLOOR, WALL};

pub const PLAYER: char = '@';

pub struct Map {
    /// The rows, one after the other. Its length is `width * height`.
    cells: Vec<char>,
    width: i32,
    height: i32,
}

impl Map {
    /// Creates a map from at least one row. All `rows` must have the same length.
    pub fn new(rows: Vec<Vec<char>>) -> Map {
        Map {
            cells: rows.concat(),
            width: rows[0].len() as i32,
            height: rows.len() as i32,
        }
    }

    /// Returns the glyph at `pos`. Every position outside the map is a wall.
    pub fn get(&self, pos: Pos) -> char {
        if pos.x < 0 || pos.y < 0 || pos.x >= self.width || pos.y >= self.height {
            return WALL;
        }
        self.cells[self.index_of(pos)]
    }

    /// Writes `glyph` at `pos`, which must be inside the map.
    pub fn set(&mut self, pos: Pos, glyph: char) {
        let index = self.index_of(pos);
        self.cells[index] = glyph;
    }

    /// Returns every position in reading order: row by row from the top, left to right.
    pub fn positions(&self) -> Vec<Pos> {
        let mut positions = Vec::new();
        for y in 0..self.height {
            for x in 0..self.width {
                positions.push(Pos { x, y });
            }
        }
        positions
    }

    /// Returns the positions that hold `glyph`, in reading order.
    pub fn find_all(&self, glyph: char) -> Vec<Pos> {
        self.positions()
            .into_iter()
            .filter(|&pos| self.get(pos) == glyph)
            .collect()
    }

    /// Writes `new_glyph` into every cell that holds `old_glyph`.
    pub fn replace_all(&mut self, old_glyph: char, new_glyph: char) {
        for pos in self.find_all(old_glyph) {
            self.set(pos, new_glyph);
        }
    }

    pub fn center(&self) -> Pos {
        Pos {
            x: self.width / 2,
            y: self.height / 2,
        }
    }

    /// Replaces the `@` with floor and returns its position. Without an `@`, returns the center.
    pub fn take_player(&mut self) -> Pos {
        for pos in self.positions() {
            if self.get(pos) == PLAYER {
                self.set(pos, FLOOR);
                return pos;
            }
        }
        self.center()
    }

    /// Copies the glyphs into a list of rows, from the top down.
    pub fn to_rows(&self) -> Vec<Vec<char>> {
        let mut rows = Vec::new();
        for y in 0..self.height {
            let mut row = Vec::new();
            for x in 0..self.width {
                row.push(self.get(Pos { x, y }));
            }
            rows.push(row);
        }
        rows
    }

    /// Converts `pos`, which must be inside the map, to an index into `cells`.
    fn index_of(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }
}
