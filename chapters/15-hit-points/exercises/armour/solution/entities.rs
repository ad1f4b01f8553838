pub struct Entity {
    pub kind: Kind,
    /// Private, because `Entities::ids_by_pos` must change whenever this does.
    pos: Pos,
    /// Which picture of its sprite the window shows: 0 or 1.
    pose: usize,
    /// The entity rests until the clock reaches this time.
    pub ready_at: Duration,
    pub health: Health,
    pub armour: u32,
}

impl Entity {
    pub fn new(kind: Kind, pos: Pos) -> Entity {
        Entity {
            kind,
            pos,
            pose: 0,
            ready_at: Duration::ZERO,
            health: kind.full_health(),
            armour: 0,
        }
    }
}
