#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Floor,
    Wall,
    ShutGate,
    OpenGate,
}

impl Tile {
    /// The tile for a glyph of a typed map. The tile under an entity is floor.
    fn from_glyph(glyph: char) -> Tile {
        match glyph {
            '#' => Tile::Wall,
            'G' => Tile::ShutGate,
            '_' => Tile::OpenGate,
            _ => Tile::Floor,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Tile::Floor => '.',
            Tile::Wall => '#',
            Tile::ShutGate => 'G',
            Tile::OpenGate => '_',
        }
    }
}
