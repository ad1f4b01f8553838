pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    let old_map: &Map = map;
    for pos in old_map.positions() {
        if old_map.get(pos) == ROBOT {
            move_robot(map, pos, player, rng);
        }
    }
}
