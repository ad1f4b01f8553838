fn move_robot(map: &mut Map, pos: Pos, player: Pos, rng: &mut GameRng) {
    let target = step_toward(pos, player, rng);
    if map.get(target) == FLOOR && target != player {
        map.set(pos, FLOOR);
        map.set(target, MOVED_ROBOT);
    } else {
        map.set(pos, MOVED_ROBOT);
    }
}
