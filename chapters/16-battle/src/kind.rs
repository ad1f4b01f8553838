//! The kinds of entity, with their glyphs and their statistics.

use crate::health::Health;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster(Breed),
    Key,
    Chest,
    OpenChest,
    Stairs,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breed {
    Goblin,
    Bat,
    Troll,
}

/// The numbers that make one creature differ from another.
pub struct Stats {
    pub health: u32,
    /// The greatest damage of one attack.
    pub strength: u32,
    /// The delay between two steps on level 1, in milliseconds.
    pub step_delay_ms: RangeInclusive<u32>,
}

impl Kind {
    /// The kind for a glyph of a typed map, or `None` if `glyph` is only a tile.
    pub fn from_glyph(glyph: char) -> Option<Kind> {
        match glyph {
            '@' => Some(Kind::Player),
            'm' | '%' => Some(Kind::Monster(Breed::Goblin)),
            'b' => Some(Kind::Monster(Breed::Bat)),
            'T' => Some(Kind::Monster(Breed::Troll)),
            'k' => Some(Kind::Key),
            'c' => Some(Kind::Chest),
            'o' => Some(Kind::OpenChest),
            '>' => Some(Kind::Stairs),
            _ => None,
        }
    }

    pub fn glyph(self) -> char {
        match self {
            Kind::Player => '@',
            Kind::Monster(Breed::Goblin) => 'm',
            Kind::Monster(Breed::Bat) => 'b',
            Kind::Monster(Breed::Troll) => 'T',
            Kind::Key => 'k',
            Kind::Chest => 'c',
            Kind::OpenChest => 'o',
            Kind::Stairs => '>',
        }
    }

    /// A creature is alive or dead. Every other entity is an item.
    pub fn is_creature(self) -> bool {
        matches!(self, Kind::Player | Kind::Monster(_))
    }

    pub fn stats(self) -> Stats {
        let (health, strength, step_delay_ms) = match self {
            Kind::Player => (5, 2, 0..=0),
            Kind::Monster(Breed::Goblin) => (2, 1, 1000..=1500),
            Kind::Monster(Breed::Bat) => (1, 1, 350..=550),
            Kind::Monster(Breed::Troll) => (6, 2, 1600..=2000),
            Kind::Key | Kind::Chest | Kind::OpenChest | Kind::Stairs => (0, 0, 0..=0),
        };
        Stats {
            health,
            strength,
            step_delay_ms,
        }
    }

    pub fn full_health(self) -> Health {
        Health(self.stats().health)
    }
}
