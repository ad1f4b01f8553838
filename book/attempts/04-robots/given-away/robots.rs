pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    let cells = map.positions();
    for pos in cells {
        if map.get(pos) == ROBOT {
            move_robot(map, pos, player, rng);
        }
    }
    println!("scanned {} cells", cells.len());
}
