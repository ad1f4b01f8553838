impl<'a> Search<'a> {
    /// Wrong: replaces a node of equal cost, so ties give another path.
    fn reach_tile(&mut self, pos: Pos, parent: Pos, cost: Cost) {
        if self
            .nodes
            .get(pos)
            .is_some_and(|old| old.is_expanded || old.cost < cost)
        {
            return;
        }
        let node = SearchNode {
            cost,
            parent,
            is_expanded: false,
        };
        self.nodes.set(pos, node);
        let priority = compute_priority(cost, estimate_cost(pos, self.goal));
        self.frontier.push(Reverse((priority, pos)));
    }
}
