impl Robots {
    /// Wrong: the robots are sorted by column first, which is not reading order.
    pub fn prepare_turn(&mut self) {
        self.list.retain(|robot| robot.is_alive);
        self.list.sort_by_key(|robot| (robot.pos.x, robot.pos.y));
        self.index.clear();
        for (list_index, robot) in self.list.iter_mut().enumerate() {
            robot.has_moved = false;
            self.index.insert(robot.pos, EntityId(list_index));
        }
    }
}
