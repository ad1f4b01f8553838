/// Wrong: the arm for `MOVED_ROBOT` is deleted instead of repaired.
fn decide_outcome(map: &Map, pos: Pos, target: Pos) -> MoveOutcome {
    match map.get(target) {
        FLOOR => MoveOutcome::Survived(target),
        ROCK => MoveOutcome::HitRock,
        _ => MoveOutcome::Survived(pos),
    }
}
