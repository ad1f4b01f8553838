impl World {
    pub fn new(start: Start) -> World {
        let rng = GameRng::new(start.seed);
        let mut map = match start.map {
            Some(rows) => Map::new(rows),
            None => generate_level(&mut rng),
        };
        let player = map.take_player();
        World {
            map,
            player,
            state: State::Playing,
        }
    }
}
