//! The grid of tiles, read and written as `map[pos]`.

use crate::pos::{Pos, Rect};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Floor,
    Wall,
}

impl Tile {
    /// The tile for a glyph of a typed map. The tile under an entity is floor.
    fn from_glyph(glyph: char) -> Tile {
        match glyph {
            '#' => Tile::Wall,
            _ => Tile::Floor,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Tile::Floor => '.',
            Tile::Wall => '#',
        }
    }
}

pub struct Map {
    bounds: Rect,
    /// One tile for each cell of `bounds`, in reading order.
    tiles: Vec<Tile>,
}

impl Map {
    /// A map on which every tile is a wall.
    pub fn new(width: i32, height: i32) -> Map {
        let (columns, rows) = (0..width, 0..height);
        Map {
            tiles: vec![Tile::Wall; columns.len() * rows.len()],
            bounds: Rect { columns, rows },
        }
    }

    /// Reads a typed map. The engine has checked that all `rows` have the same length.
    pub fn from_rows(rows: &[Vec<char>]) -> Map {
        let mut map = Map::new(rows[0].len() as i32, rows.len() as i32);
        map.tiles = rows.concat().into_iter().map(Tile::from_glyph).collect();
        map
    }

    pub fn width(&self) -> usize {
        self.bounds.columns.len()
    }

    pub fn height(&self) -> usize {
        self.bounds.rows.len()
    }

    /// Every cell of the map, in reading order.
    pub fn positions(&self) -> Vec<Pos> {
        self.bounds.positions()
    }

    /// The index of `pos` in `tiles`, or `None` if `pos` is outside the map.
    fn index_of(&self, pos: Pos) -> Option<usize> {
        if self.bounds.contains(pos) {
            Some(pos.y as usize * self.width() + pos.x as usize)
        } else {
            None
        }
    }
}

impl Index<Pos> for Map {
    type Output = Tile;

    /// The tile at `pos`. Every cell outside the map is a wall.
    fn index(&self, pos: Pos) -> &Tile {
        match self.index_of(pos) {
            Some(index) => &self.tiles[index],
            None => &Tile::Wall,
        }
    }
}

impl IndexMut<Pos> for Map {
    /// Panics if `pos` is outside the map.
    fn index_mut(&mut self, pos: Pos) -> &mut Tile {
        let index = self.index_of(pos).expect("`pos` must be inside the map");
        &mut self.tiles[index]
    }
}
