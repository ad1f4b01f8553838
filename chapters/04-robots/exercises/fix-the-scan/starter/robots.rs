/// Scans the map in reading order, and moves each robot that it finds toward `player`.
///
/// This has a bug, which the next lesson fixes: a robot that steps right or down arrives in a
/// cell that the scan has not reached yet, and moves again.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    let old_map: &Map = map;
    for pos in old_map.positions() {
        if old_map.get(pos) == ROBOT {
            move_robot(map, pos, player, rng);
        }
    }
}
