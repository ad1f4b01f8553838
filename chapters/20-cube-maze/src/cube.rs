//! The tiles on the surface of a cube, each stored once.

use crate::geometry::{FACES, Point};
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

    /// Changes the tile at `point`. For a corner, or a point off the surface, it does nothing.
    pub fn set(&mut self, point: Point, tile: Tile) {
        if let Some(slot) = find_slot(point, self.size) {
            let index = slot.to_index(self.size);
            self.tiles[index] = tile;
            self.glyphs[index] = tile.to_glyph();
        }
    }

    /// Returns the cells one step from `point` that are not wall, in the order of `FACES`.
    pub fn list_open_neighbours(&self, point: Point) -> Vec<Point> {
        let mut neighbours = Vec::new();
        for face in FACES {
            let next = point.step_toward(face);
            if self.get(next) != Tile::Wall {
                neighbours.push(next);
            }
        }
        neighbours
    }

    /// Returns the glyphs of one row of the store.
    pub fn get_row_glyphs(&self, row: i32) -> &[char] {
        let get_row_start = |row| Slot { row, cell: 0 }.to_index(self.size);
        &self.glyphs[get_row_start(row)..get_row_start(row + 1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::list_points;

    #[test]
    fn the_neighbour_relation_is_symmetric() {
        for size in 3..=16 {
            let cube = Cube::filled(size, Tile::Floor);
            for point in list_points(size) {
                for next in cube.list_open_neighbours(point) {
                    let is_symmetric = cube.list_open_neighbours(next).contains(&point);
                    assert!(is_symmetric, "size {size}, {point:?}, {next:?}");
                }
            }
        }
    }
}
