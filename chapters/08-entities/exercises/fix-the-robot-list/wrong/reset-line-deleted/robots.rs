impl Robots {
    /// Wrong: the line that clears `has_moved` is deleted instead of repaired.
    pub fn prepare_turn(&mut self) {
        self.list.retain(|robot| robot.is_alive);
        self.list.sort_by_key(|robot| robot.pos);
        self.index.clear();
        for (list_index, robot) in self.list.iter_mut().enumerate() {
            self.index.insert(robot.pos, EntityId(list_index));
        }
    }
}
