//! The kinds of entity, and their glyphs.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster,
}

impl Kind {
    /// The kind for a glyph of a typed map, or `None` if `glyph` is only a tile.
    pub fn from_glyph(glyph: char) -> Option<Kind> {
        match glyph {
            '@' => Some(Kind::Player),
            'm' => Some(Kind::Monster),
            _ => None,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Kind::Player => '@',
            Kind::Monster => 'm',
        }
    }
}
