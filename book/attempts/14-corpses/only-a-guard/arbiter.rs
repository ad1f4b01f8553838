impl Entry {
    fn allows_mover(self, resident: &Entity) -> bool {
        match self {
            Entry::Accept => true,
            Entry::RefuseWhileAlive if resident.is_dead() => true,
            Entry::RefuseWhileAlive if !resident.is_dead() => false,
            Entry::Refuse => false,
        }
    }
}
