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
        if let SearchOutcome::Path(path) = &self.progress.outcome {
            let is_slow = path[1..]
                .iter()
                .any(|&pos| self.map.get(pos) == Some(Tile::Slow));
            let goal = self
                .progress
                .reached
                .iter()
                .find(|tile| tile.pos == self.goal);
            if is_slow && let Some(goal) = goal {
                frame.status("cost", format!("{:.2}", cost_to_tiles(goal.cost)));
            }
        }
    }
}
