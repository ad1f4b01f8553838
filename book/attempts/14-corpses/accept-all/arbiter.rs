impl Entry {
    fn allows_mover(self, _resident: &Entity) -> bool {
        self != Entry::Refuse
    }
}
