impl SearchView {
    fn add_status(&self, frame: &mut Frame) {
        let expanded_count = self.progress.count_expanded();
        frame.status("expanded", expanded_count);
        frame.status("frontier", self.progress.reached.len() - expanded_count);
        match &self.progress.outcome {
            SearchOutcome::Unfinished => frame.status("length", "not yet known"),
            SearchOutcome::NoPath => frame.status("length", "no path"),
            SearchOutcome::Path(path) => {
                frame.status("length", format!("{:.2}", path_length(path)))
            }
        }
        if self.shows_costs {
            frame.status("regions", crate::regions::count_regions(&self.map));
        }
    }
}
