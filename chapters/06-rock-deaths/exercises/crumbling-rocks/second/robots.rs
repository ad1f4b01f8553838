enum MoveOutcome {
    /// The robot lives, and ends its move at this position.
    Survived(Pos),
    /// The robot dies at this position, and leaves this glyph there.
    Died(Pos, char),
}

fn decide_outcome(map: &Map, pos: Pos, target: Pos) -> MoveOutcome {
    match map.get(target) {
        FLOOR => MoveOutcome::Survived(target),
        MOVED_ROBOT => MoveOutcome::Died(target, ROCK),
        ROCK => MoveOutcome::Died(target, CRACKED_ROCK),
        CRACKED_ROCK => MoveOutcome::Died(target, FLOOR),
        _ => MoveOutcome::Survived(pos),
    }
}

fn apply_outcome(map: &mut Map, pos: Pos, outcome: MoveOutcome) {
    map.set(pos, FLOOR);
    match outcome {
        MoveOutcome::Survived(end) => map.set(end, MOVED_ROBOT),
        MoveOutcome::Died(end, glyph) => map.set(end, glyph),
    }
}
