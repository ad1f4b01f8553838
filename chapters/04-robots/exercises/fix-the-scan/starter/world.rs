impl World {
    pub fn new(start: Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let mut map = match start.map {
            Some(rows) => Map::new(rows),
            None => generate_level(&mut rng),
        };
        World {
            map,
            player: map.take_player(),
            state: State::Playing,
            rng,
        }
    }

    /// Moves a living player one cell in `direction`. If the player survives, the robots move.
    pub fn take_turn(&mut self, direction: Direction) {
        if self.state == State::Dead {
            return;
        }
        let target = self.player.step(direction);
        match self.map.get(target) {
            WALL | ROBOT => {}
            _ => self.player = target,
        }
        if self.map.get(self.player) == ROCK {
            self.state = State::Dead;
        } else {
            move_robots(self.map, self.player, &mut self.rng);
        }
    }
}
