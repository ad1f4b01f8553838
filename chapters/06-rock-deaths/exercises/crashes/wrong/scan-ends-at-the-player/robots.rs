/// Wrong: the other robots lose their moves once one has reached the player.
fn move_and_flag(map: &mut Map, player: Pos, rng: &mut GameRng) {
    for pos in map.positions() {
        if map.get(pos) == ROBOT && map.get(player) == FLOOR {
            move_robot(map, pos, player, rng);
        }
    }
}
