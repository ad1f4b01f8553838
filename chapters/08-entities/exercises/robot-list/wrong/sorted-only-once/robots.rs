impl Robots {
    /// Wrong: the list is never sorted, so it stays in the order in which it was created.
    pub fn prepare_turn(&mut self) {
        self.list.retain(|robot| robot.is_alive);
        self.index.clear();
        for (list_index, robot) in self.list.iter_mut().enumerate() {
            robot.has_moved = false;
            self.index.insert(robot.pos, EntityId(list_index));
        }
    }
}
