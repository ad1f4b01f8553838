impl Headquarters {
    fn remove_finished(&mut self) {
        for (index, craft) in self.others.iter().enumerate() {
            if craft.pilot.mode() == Mode::Finished {
                self.others.remove(index);
                self.finished_count += 1;
            }
        }
    }
}
