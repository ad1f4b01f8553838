impl Headquarters {
    /// Wrong: counts one ship when several finish in the same timestep.
    fn remove_finished(&mut self) {
        let count_before = self.others.len();
        self.others
            .retain(|craft| craft.pilot.mode() != Mode::Finished);
        if self.others.len() < count_before {
            self.finished_count += 1;
        }
    }
}
