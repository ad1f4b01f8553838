pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    move_and_flag(map, player, rng);
}
