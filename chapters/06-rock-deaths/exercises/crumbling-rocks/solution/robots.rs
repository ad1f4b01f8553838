/// The result of one robot's move.
enum MoveOutcome {
    /// The robot lives, and ends its move at this position.
    Survived(Pos),
    /// The robot dies on a rock, and the rock stays.
    HitRock,
    /// The robot dies on the rock at this position, which cracks.
    CrackedRock(Pos),
    /// The robot dies on the cracked rock at this position, which becomes floor.
    DestroyedRock(Pos),
    /// The robot and the one at this position both die. Their wreck is a rock.
    Collided(Pos),
}

/// Gives the robot at `pos` its move. An unflagged robot in its way moves first.
fn move_robot(map: &mut Map, pos: Pos, player: Pos, rng: &mut GameRng) {
    let target = step_toward(pos, player, rng);
    if map.get(target) == ROBOT {
        // That robot is closer to the player, so the recursion never returns to this one.
        move_robot(map, target, player, rng);
    }
    // Floor in the player's cell would hide that a robot has reached the player.
    let outcome = if target == player && map.get(target) == CRACKED_ROCK {
        MoveOutcome::HitRock
    } else {
        decide_outcome(map, pos, target)
    };
    apply_outcome(map, pos, outcome);
}

/// Returns what happens to the robot at `pos` when it tries to enter `target`.
fn decide_outcome(map: &Map, pos: Pos, target: Pos) -> MoveOutcome {
    match map.get(target) {
        FLOOR => MoveOutcome::Survived(target),
        ROCK => MoveOutcome::CrackedRock(target),
        CRACKED_ROCK => MoveOutcome::DestroyedRock(target),
        MOVED_ROBOT => MoveOutcome::Collided(target),
        _ => MoveOutcome::Survived(pos),
    }
}

/// Removes the robot from `pos`, and writes the flagged robot or the wreck that `outcome` leaves.
fn apply_outcome(map: &mut Map, pos: Pos, outcome: MoveOutcome) {
    map.set(pos, FLOOR);
    match outcome {
        MoveOutcome::Survived(end) => map.set(end, MOVED_ROBOT),
        MoveOutcome::HitRock => {}
        MoveOutcome::CrackedRock(end) => map.set(end, CRACKED_ROCK),
        MoveOutcome::DestroyedRock(end) => map.set(end, FLOOR),
        MoveOutcome::Collided(end) => map.set(end, ROCK),
    }
}
