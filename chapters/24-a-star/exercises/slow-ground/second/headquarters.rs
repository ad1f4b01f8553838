impl Headquarters {
    /// Gives `command` to the player's ship, which executes it at once if it is ready.
    pub fn command_player(&mut self, command: Command) {
        self.player.ship.push_command(command);
        if let Some(shot) = self.player.ship.execute_commands(&self.map) {
            self.shots.add(shot);
        }
    }

    fn update_crafts(&mut self) {
        let is_playing = self.score.state() == State::Playing;
        let mut surroundings = Surroundings {
            map: &self.map,
            pathfinder: &mut self.pathfinder,
            player: is_playing.then_some(self.player.ship.pos()),
            is_night: self.is_night,
        };
        for craft in &mut self.others {
            craft.pilot.handle_event(Event::Launched);
        }
        for craft in self.others.iter_mut().chain([&mut self.player]) {
            craft.ship.advance_time(TIMESTEP);
            craft.pilot.update(&mut craft.ship, &mut surroundings);
            if let Some(shot) = craft.ship.execute_commands(&self.map) {
                self.shots.add(shot);
            }
        }
    }
}
