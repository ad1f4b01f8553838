/// Wrong: a sleeper measures its distance along the longer axis only.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    for pos in map.positions() {
        let (dx, dy) = ((pos.x - player.x).abs(), (pos.y - player.y).abs());
        match map.get(pos) {
            ROBOT if dx + dy > 6 => map.set(pos, SLEEPER),
            ROBOT => move_robot(map, pos, player, rng),
            SLEEPER if dx.max(dy) <= 6 => map.set(pos, ROBOT),
            _ => {}
        }
    }
}
