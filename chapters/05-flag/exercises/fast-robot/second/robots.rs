/// Gives every `r` one step toward `player`, and an `f` two.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    move_and_flag(map, player, rng);
    map.replace_all(MOVED_ROBOT, ROBOT);
    // The list is complete before the robot moves, so the robot needs no flag.
    for pos in map.find_all(FAST_ROBOT) {
        let halfway = try_fast_step(map, pos, player, rng);
        try_fast_step(map, halfway, player, rng);
    }
}

/// Tries one step from `pos`, and returns the robot's position afterwards.
fn try_fast_step(map: &mut Map, pos: Pos, player: Pos, rng: &mut GameRng) -> Pos {
    let target = step_toward(pos, player, rng);
    if map.get(target) != FLOOR || target == player {
        return pos;
    }
    map.set(pos, FLOOR);
    map.set(target, FAST_ROBOT);
    target
}
