#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster(Breed),
    Key,
    Chest,
    OpenChest,
    Stairs,
    Toadstool,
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
            'p' => Some(Kind::Toadstool),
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
            Kind::Toadstool => 'p',
            Kind::Stairs => '>',
        }
    }

    pub fn stats(self) -> Stats {
        let (health, strength, step_delay_ms) = match self {
            Kind::Player => (5, 2, 0..=0),
            Kind::Monster(Breed::Goblin) => (2, 1, 1000..=1500),
            Kind::Monster(Breed::Bat) => (1, 1, 350..=550),
            Kind::Monster(Breed::Troll) => (6, 2, 1600..=2000),
            Kind::Key | Kind::Chest | Kind::OpenChest | Kind::Stairs | Kind::Toadstool => {
                (0, 0, 0..=0)
            }
        };
        Stats {
            health,
            strength,
            step_delay_ms,
        }
    }
}
