/// Returns what happens to the robot at `pos` when it tries to enter `target`.
fn decide_outcome(map: &Map, pos: Pos, target: Pos) -> MoveOutcome {
    match map.get(target) {
        FLOOR => MoveOutcome::Survived(target),
        ROCK => MoveOutcome::HitRock,
        MOVED_ROBOT => MoveOutcome::Collided,
        _ => MoveOutcome::Survived(pos),
    }
}

/// Removes the robot from `pos`, and writes the flagged robot or the wreck that `outcome` leaves.
fn apply_outcome(map: &mut Map, pos: Pos, outcome: MoveOutcome) {
    map.set(pos, FLOOR);
    match outcome {
        MoveOutcome::Survived(end) => map.set(end, MOVED_ROBOT),
        MoveOutcome::Collided(end) => map.set(end, ROCK),
    }
}
