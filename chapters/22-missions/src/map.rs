//! The map of the city: its streets and buildings.

use crate::pos::Pos;

pub const PLAYER_GLYPH: char = '@';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Street,
    Building,
}

impl Tile {
    /// Any other glyph, such as a ship's, stands on a street.
    fn from_glyph(glyph: char) -> Tile {
        match glyph {
            '#' => Tile::Building,
            _ => Tile::Street,
        }
    }

    fn glyph(self) -> char {
        match self {
            Tile::Street => '.',
            Tile::Building => '#',
        }
    }
}

#[derive(Clone)]
pub struct Map {
    width: i32,
    height: i32,
    /// `width * height` tiles, row by row.
    tiles: Vec<Tile>,
}

impl Map {
    pub fn filled(width: usize, height: usize, tile: Tile) -> Map {
        Map {
            width: width as i32,
            height: height as i32,
            tiles: vec![tile; width * height],
        }
    }

    /// Converts the rows of glyphs in which the engine passes a typed map.
    pub fn from_rows(rows: &[Vec<char>]) -> Map {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut map = Map::filled(width, rows.len(), Tile::Street);
        for (glyph, pos) in list_glyphs(rows) {
            map.set(pos, Tile::from_glyph(glyph));
        }
        map
    }

    /// Converts the tiles to the rows of glyphs that the engine draws.
    pub fn to_rows(&self) -> Vec<Vec<char>> {
        self.tiles
            .chunks(self.width as usize)
            .map(|row| row.iter().map(|tile| tile.glyph()).collect())
            .collect()
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    /// The tile at `pos`, or `None` outside the map.
    pub fn get(&self, pos: Pos) -> Option<Tile> {
        self.index_of(pos).map(|index| self.tiles[index])
    }

    /// Replaces the tile at `pos`. Outside the map it does nothing.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = self.index_of(pos) {
            self.tiles[index] = tile;
        }
    }

    /// Whether `pos` is inside the map and is not a building.
    pub fn is_open(&self, pos: Pos) -> bool {
        self.get(pos).is_some_and(|tile| tile != Tile::Building)
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    fn index_of(&self, pos: Pos) -> Option<usize> {
        self.contains(pos)
            .then(|| (pos.y * self.width + pos.x) as usize)
    }
}

/// Each occurrence of one of `glyphs` in a typed map, with its position, in reading order.
pub fn find_glyphs(rows: &[Vec<char>], glyphs: &[char]) -> Vec<(char, Pos)> {
    list_glyphs(rows)
        .filter(|(glyph, _)| glyphs.contains(glyph))
        .collect()
}

/// Names `pos` for an error message. Rows and columns count from 1, as in an editor.
pub fn describe_location(pos: Pos) -> String {
    format!("the map's row {}, column {}", pos.y + 1, pos.x + 1)
}

fn list_glyphs(rows: &[Vec<char>]) -> impl Iterator<Item = (char, Pos)> {
    (0..).zip(rows).flat_map(|(y, row)| {
        (0..)
            .zip(row)
            .map(move |(x, &glyph)| (glyph, Pos::new(x, y)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_outside_the_map_are_not_open() {
        let map = Map::filled(3, 2, Tile::Street);
        assert!(map.is_open(Pos::new(2, 1)));
        for (x, y) in [(-1, 1), (3, 0), (0, -1), (0, 2)] {
            assert!(!map.is_open(Pos::new(x, y)), "({x}, {y})");
        }
    }

    #[test]
    fn ships_are_not_part_of_the_map() {
        let map = Map::from_rows(&[vec!['#', '@'], vec!['3', '.']]);
        assert_eq!(map.to_rows(), [['#', '.'], ['.', '.']]);
    }
}
