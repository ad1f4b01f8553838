const SIGHT_RANGE: i32 = 6;

/// Lets each robot that the scan finds fall asleep, wake or step. The scan keeps its bug.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    for pos in map.positions() {
        let is_near = (pos.x - player.x).abs() + (pos.y - player.y).abs() <= SIGHT_RANGE;
        match map.get(pos) {
            ROBOT if is_near => move_robot(map, pos, player, rng),
            ROBOT => map.set(pos, SLEEPER),
            SLEEPER if is_near => map.set(pos, ROBOT),
            _ => {}
        }
    }
}
