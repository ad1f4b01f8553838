#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster,
    Key,
    Chest,
    OpenChest,
    Potion,
}

impl Kind {
    pub fn glyph(self) -> char {
        match self {
            Kind::Player => '@',
            Kind::Monster => 'm',
            Kind::Key => 'k',
            Kind::Chest => 'c',
            Kind::OpenChest => 'o',
            Kind::Potion => '!',
        }
    }
}
