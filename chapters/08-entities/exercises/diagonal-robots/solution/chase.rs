/// Gives the robot `id` its move, unless it has had it. A robot in its way moves first.
fn move_robot(map: &mut Map, robots: &mut Robots, id: EntityId, player: Pos, rng: &mut GameRng) {
    let robot = robots.get(id);
    if robot.has_moved {
        return;
    }
    robots.mark_moved(id);
    let target = if robot.is_diagonal {
        step_diagonally(robot.pos, player)
    } else {
        step_toward(robot.pos, player, rng)
    };
    if let Some(other_id) = robots.find_at(target) {
        move_robot(map, robots, other_id, player, rng);
    }
    let outcome = decide_outcome(map, robots, target);
    apply_outcome(map, robots, id, outcome);
}

/// Returns the position one step from `from` toward `goal` on both axes.
fn step_diagonally(from: Pos, goal: Pos) -> Pos {
    Pos {
        x: from.x + (goal.x - from.x).signum(),
        y: from.y + (goal.y - from.y).signum(),
    }
}
