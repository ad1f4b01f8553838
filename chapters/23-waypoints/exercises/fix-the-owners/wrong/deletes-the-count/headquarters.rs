impl Headquarters {
    /// Wrong: deletes the assignment to `finished_count` that the compiler rejected.
    fn remove_finished(&mut self) {
        self.others
            .retain(|craft| craft.pilot.mode() != Mode::Finished);
    }
}
