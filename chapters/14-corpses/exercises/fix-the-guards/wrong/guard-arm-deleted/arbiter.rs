// Wrong: the match arm for a dead resident is deleted.

impl Entry {
    /// Whether this rule allows a mover into the cell of `resident`.
    fn allows_mover(self, resident: &Entity) -> bool {
        match self {
            Entry::Accept => true,
            Entry::Refuse | Entry::RefuseWhileAlive => false,
        }
    }
}
