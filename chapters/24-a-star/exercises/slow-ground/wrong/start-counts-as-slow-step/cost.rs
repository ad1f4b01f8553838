/// Wrong: tests the tiles that the steps leave, not the tiles that they enter.
pub fn compute_slow_path_cost(map: &Map, path: &[Pos]) -> Option<Cost> {
    let has_slow_step = path[..path.len() - 1]
        .iter()
        .any(|&pos| cost_factor(map, pos) > 1);
    let costs = path
        .array_windows()
        .map(|&[from, to]| step_cost(from.direction_to(to)) * cost_factor(map, to));
    has_slow_step.then(|| costs.sum())
}
