const WAKING_DISTANCE: i32 = 6;

/// Moves each near robot toward `player`, puts far robots to sleep, and wakes near sleepers.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    for pos in map.positions() {
        let glyph = map.get(pos);
        let is_near = pos.distance_to(player) <= WAKING_DISTANCE;
        if glyph == ROBOT && is_near {
            move_robot(map, pos, player, rng);
        } else if glyph == ROBOT {
            map.set(pos, SLEEPER);
        } else if glyph == SLEEPER && is_near {
            map.set(pos, ROBOT);
        }
    }
}
