pub struct Search {
    map: &Map,
    goal: Pos,
    nodes: NodeTable,
    frontier: BinaryHeap<Reverse<(u64, Pos)>>,
}
