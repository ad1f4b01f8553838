impl Robots {
    /// Removes dead robots, sorts the rest into reading order, clears `has_moved` and rebuilds
    /// the index.
    pub fn prepare_turn(&mut self) {
        self.list.retain(|robot| robot.is_alive);
        self.list.sort_by_key(|robot| robot.pos);
        self.index.clear();
        for (list_index, robot) in self.list.iter().enumerate() {
            robot.has_moved = false;
            self.index.insert(robot.pos, list_index);
        }
    }
}
