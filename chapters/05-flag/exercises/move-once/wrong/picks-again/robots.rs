/// Wrong: a robot that has let another go first chooses its target again.
fn move_robot(map: &mut Map, pos: Pos, player: Pos, rng: &mut GameRng) {
    let mut target = step_toward(pos, player, rng);
    if map.get(target) == ROBOT {
        // That robot is closer to the player, so the recursion never returns to this one.
        move_robot(map, target, player, rng);
        target = step_toward(pos, player, rng);
    }
    if map.get(target) == FLOOR && target != player {
        map.set(pos, FLOOR);
        map.set(target, MOVED_ROBOT);
    } else {
        map.set(pos, MOVED_ROBOT);
    }
}
