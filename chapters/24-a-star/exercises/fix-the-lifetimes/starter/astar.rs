impl<'a> Search<'a> {
    /// If `start` or `goal` is not open, the frontier is empty, so the search finds no path.
    pub fn new(map: &Map, start: Pos, goal: Pos) -> Search<'a> {
        let mut search = Search {
            map,
            goal,
            nodes: NodeTable::new(map),
            frontier: BinaryHeap::new(),
        };
        if map.is_open(start) && map.is_open(goal) {
            search.reach_tile(start, start, 0);
        }
        search
    }

    /// Stores a node for `pos` and adds it to the frontier, unless its node costs `cost` or less.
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
        let priority = compute_priority(cost, estimate_cost(pos, self.goal));
        self.frontier.push((priority, pos));
    }
}
