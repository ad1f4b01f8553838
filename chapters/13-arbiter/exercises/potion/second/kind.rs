#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Player,
    Monster,
    Key,
    Chest,
    OpenChest,
    Potion,
}
