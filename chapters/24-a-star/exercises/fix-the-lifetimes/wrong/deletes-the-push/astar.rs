impl<'a> Search<'a> {
    /// Wrong: deletes the line that adds the tile to the frontier.
    fn reach_tile(&mut self, pos: Pos, parent: Pos, cost: Cost) {
        if self.nodes.get(pos).is_some_and(|old| old.cost <= cost) {
            return;
        }
        let node = SearchNode {
            cost,
            parent,
            is_expanded: false,
        };
        self.nodes.set(pos, node);
    }
}
