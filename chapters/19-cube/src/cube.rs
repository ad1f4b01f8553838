//! The tiles on the surface of a cube, each stored once.

use crate::geometry::Point;
use crate::store::{Slot, count_slots, find_slot};
use crate::tile::Tile;

#[derive(Clone)]
pub struct Cube {
    size: i32,
    /// One tile for each slot of the store.
    tiles: Vec<Tile>,
    /// The glyph of each tile. A large cube has over a million, too many to convert in each frame.
    glyphs: Vec<char>,
}

impl Cube {
    pub fn filled(size: i32, tile: Tile) -> Cube {
        Cube {
            size,
            tiles: vec![tile; count_slots(size)],
            glyphs: vec![tile.to_glyph(); count_slots(size)],
        }
    }

    pub fn size(&self) -> i32 {
        self.size
    }

    /// Returns the tile at `point`. The corners, and all points off the surface, are wall.
    pub fn get(&self, point: Point) -> Tile {
        match find_slot(point, self.size) {
            Some(slot) => self.tiles[slot.to_index(self.size)],
            None => Tile::Wall,
        }
    }

    /// Returns the glyphs of one row of the store.
    pub fn get_row_glyphs(&self, row: i32) -> &[char] {
        let get_row_start = |row| Slot { row, cell: 0 }.to_index(self.size);
        &self.glyphs[get_row_start(row)..get_row_start(row + 1)]
    }
}
