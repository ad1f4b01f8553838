impl GameSession {
    fn move_player(&mut self, direction: Direction) {
        let to = self.world.entities[PLAYER].pos().step(direction);
        if try_step(&mut self.world, PLAYER, to) == MoveOutcome::Blocked {
            return;
        }
        if self.world.has_stairs_at(to) {
            self.world.descend();
            let lamp = self.world.entities[PLAYER].pos();
            self.visibility = Visibility::new(&self.world.map, lamp, LIGHT_RADIUS);
        } else {
            let radius = compute_radius(&self.world);
            self.visibility.update(&self.world.map, to, radius);
        }
    }
}

impl Game for GameSession {
    fn tick(&mut self, elapsed: Duration) {
        self.world.events.clear();
        advance_time(&mut self.world, elapsed);
        let lamp = self.world.entities[PLAYER].pos();
        let radius = compute_radius(&self.world);
        self.visibility.update(&self.world.map, lamp, radius);
    }

    fn draw(&self) -> Frame {
        let World { map, entities, .. } = &self.world;
        let mut frame = draw_world(&self.world);
        if self.shows_whole_map {
            frame.view.camera = Camera::Whole;
        } else {
            frame.view.camera = create_camera(entities[PLAYER].pos(), map.height());
            self.visibility.shade_frame(&mut frame, map, entities);
        }
        frame.status("torch", compute_radius(&self.world));
        frame.show_seed(self.start.seed);
        frame
    }
}

fn compute_radius(world: &World) -> i32 {
    (LIGHT_RADIUS - world.timers.now().as_secs() as i32 / 10).max(2)
}
