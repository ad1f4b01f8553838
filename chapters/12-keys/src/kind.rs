//! The kinds of entity.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster,
    Key,
    Chest,
    OpenChest,
}

impl Kind {
    /// A creature lives until it dies. Everything else is a thing.
    pub fn is_creature(self) -> bool {
        self == Kind::Player || self == Kind::Monster
    }
}
