#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Street,
    Building,
    Slow,
}

impl Tile {
    /// Any other glyph, such as a ship's, stands on a street.
    fn from_glyph(glyph: char) -> Tile {
        match glyph {
            '#' => Tile::Building,
            '~' => Tile::Slow,
            _ => Tile::Street,
        }
    }

    fn glyph(self) -> char {
        match self {
            Tile::Street => '.',
            Tile::Building => '#',
            Tile::Slow => '~',
        }
    }
}
