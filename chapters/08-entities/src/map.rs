//! The grid of tiles, addressed by position.

use crate::glyph::Glyph;
use crate::pos::Pos;
use crate::room::{FLOOR, ROCK, WALL};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Floor,
    Wall,
    Rock,
}

impl Tile {
    /// Converts a glyph of a typed map. The tile under a robot or the player is floor.
    fn from_glyph(glyph: char) -> Tile {
        match glyph {
            WALL => Tile::Wall,
            ROCK => Tile::Rock,
            _ => Tile::Floor,
        }
    }
}

impl Glyph for Tile {
    fn glyph(&self) -> char {
        match self {
            Tile::Floor => FLOOR,
            Tile::Wall => WALL,
            Tile::Rock => ROCK,
        }
    }
}

pub struct Map {
    /// The rows, one after the other. Its length is `width * height`.
    cells: Vec<Tile>,
    width: i32,
    height: i32,
}

impl Map {
    /// Creates a map from at least one row. All `rows` must have the same length.
    pub fn new(rows: &[Vec<char>]) -> Map {
        Map {
            cells: rows.concat().into_iter().map(Tile::from_glyph).collect(),
            width: rows[0].len() as i32,
            height: rows.len() as i32,
        }
    }

    /// Returns the tile at `pos`. Every position outside the map is a wall.
    pub fn get(&self, pos: Pos) -> Tile {
        if pos.x < 0 || pos.y < 0 || pos.x >= self.width || pos.y >= self.height {
            return Tile::Wall;
        }
        self.cells[self.index_of(pos)]
    }

    /// Writes `tile` at `pos`, which must be inside the map.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        let index = self.index_of(pos);
        self.cells[index] = tile;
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

    pub fn center(&self) -> Pos {
        Pos {
            x: self.width / 2,
            y: self.height / 2,
        }
    }

    /// Returns the tiles' glyphs as a list of rows, from the top down.
    pub fn to_rows(&self) -> Vec<Vec<char>> {
        let mut rows = Vec::new();
        for y in 0..self.height {
            let mut row = Vec::new();
            for x in 0..self.width {
                row.push(self.get(Pos { x, y }).glyph());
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
