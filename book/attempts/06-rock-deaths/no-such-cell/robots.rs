fn apply_outcome(map: &mut Map, pos: Pos, outcome: MoveOutcome) {
    match outcome {
        MoveOutcome::HitRock(end) => map.set(end, ROCK),
        _ => {}
    }
}
