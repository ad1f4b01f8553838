//! A flat, square map of tiles, and the positions on it.

use crate::direction::Direction;
use crate::tile::Tile;
use engine::Frame;

/// A cell: `x` counts columns from the left, and `y` counts rows from the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    /// Returns the position one step away in `direction`.
    pub fn step(self, direction: Direction) -> Pos {
        let (x, y) = (self.x, self.y);
        match direction {
            Direction::Left => Pos { x: x - 1, y },
            Direction::Right => Pos { x: x + 1, y },
            Direction::Up => Pos { x, y: y - 1 },
            Direction::Down => Pos { x, y: y + 1 },
            Direction::Stay => self,
        }
    }
}

#[derive(PartialEq)]
pub struct Map {
    size: i32,
    /// `size * size` tiles, row by row from the top.
    tiles: Vec<Tile>,
}

impl Map {
    pub fn filled(size: i32, tile: Tile) -> Map {
        let tiles = vec![tile; (size * size) as usize];
        Map { size, tiles }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.size).contains(&pos.x) && (0..self.size).contains(&pos.y)
    }

    /// Returns the tile at `pos`. Everything outside the map is wall.
    pub fn get(&self, pos: Pos) -> Tile {
        match self.index_of(pos) {
            Some(index) => self.tiles[index],
            None => Tile::Wall,
        }
    }

    /// Changes the tile at `pos`. Outside the map, it does nothing.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = self.index_of(pos) {
            self.tiles[index] = tile;
        }
    }

    pub fn to_frame(&self) -> Frame {
        let size = self.size as usize;
        let mut frame = Frame::filled(size, size, ' ');
        let mut index = 0;
        for y in 0..self.size {
            for x in 0..self.size {
                frame.put(x, y, self.tiles[index].to_glyph());
                index += 1;
            }
        }
        frame
    }

    fn index_of(&self, pos: Pos) -> Option<usize> {
        if self.contains(pos) {
            Some((pos.y * self.size + pos.x) as usize)
        } else {
            None
        }
    }
}
