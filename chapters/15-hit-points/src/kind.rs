//! The kinds of entity, with their glyphs and their statistics.

use crate::health::Health;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster,
    Key,
    Chest,
    OpenChest,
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
        }
    }

    /// A creature is alive or dead. Every other entity is an item.
    pub fn is_creature(self) -> bool {
        self == Kind::Player || self == Kind::Monster
    }

    pub fn full_health(self) -> Health {
        match self {
            Kind::Player => Health(5),
            Kind::Monster => Health(2),
            Kind::Key | Kind::Chest | Kind::OpenChest => Health::ZERO,
        }
    }
}
