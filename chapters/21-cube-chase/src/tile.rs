//! What a cell contains.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Wall,
    Floor,
    Dot,
}

impl Tile {
    pub fn to_glyph(self) -> char {
        match self {
            Tile::Wall => '#',
            Tile::Floor => '.',
            Tile::Dot => 'o',
        }
    }
}
