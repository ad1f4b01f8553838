#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster,
    Key,
    Chest,
    OpenChest,
    Door,
}

impl Kind {
    /// The kind for a glyph of a typed map, or `None` if `glyph` is only a tile.
    pub fn from_glyph(glyph: char) -> Option<Kind> {
        match glyph {
            '@' => Some(Kind::Player),
            'm' | '%' => Some(Kind::Monster),
            'k' => Some(Kind::Key),
            'c' => Some(Kind::Chest),
            'o' => Some(Kind::OpenChest),
            '+' => Some(Kind::Door),
            _ => None,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Kind::Player => '@',
            Kind::Monster => 'm',
            Kind::Key => 'k',
            Kind::Chest => 'c',
            Kind::OpenChest => 'o',
            Kind::Door => '+',
        }
    }
}
