use crate::ai::{change_pose, strike_back, take_step};
use crate::arbiter::{MoveOutcome, try_step};
use crate::entities::PLAYER;
use crate::light::{LIGHT_RADIUS, Visibility, compute_radius};
use crate::pos::Direction;
use crate::screen::{create_camera, draw_world};
use crate::timers::{Job, Timer};
use crate::world::World;
use engine::view::Camera;
use engine::{Frame, Game, Key, Start};
use std::time::Duration;

impl GameSession {
    fn update_visibility(&mut self) {
        let lamp = self.world.entities[PLAYER].pos();
        let radius = compute_radius(self.world.timers.now());
        self.visibility.update(&self.world.map, lamp, radius);
    }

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
            self.update_visibility();
        }
    }
}

impl Game for GameSession {
    fn tick(&mut self, elapsed: Duration) {
        self.world.events.clear();
        advance_time(&mut self.world, elapsed);
        self.update_visibility();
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
        frame.status("torch", compute_radius(self.world.timers.now()));
        frame.show_seed(self.start.seed);
        frame
    }
}
