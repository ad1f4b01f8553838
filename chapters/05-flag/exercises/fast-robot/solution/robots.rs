const FAST_STEP_COUNT: usize = 2;

/// Gives every `r` one step toward `player`, and an `f` two.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    move_and_flag(map, player, rng);
    map.replace_all(MOVED_ROBOT, ROBOT);
    // The list is complete before the robot moves, so the robot needs no flag.
    for pos in map.find_all(FAST_ROBOT) {
        move_fast_robot(map, pos, player, rng);
    }
}

fn move_fast_robot(map: &mut Map, mut pos: Pos, player: Pos, rng: &mut GameRng) {
    map.set(pos, FLOOR);
    for _ in 0..FAST_STEP_COUNT {
        let target = step_toward(pos, player, rng);
        if map.get(target) == FLOOR && target != player {
            pos = target;
        }
    }
    map.set(pos, FAST_ROBOT);
}
