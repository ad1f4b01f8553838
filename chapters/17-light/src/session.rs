//! Connects the engine to the world: handles keys and time, and draws frames.

use crate::ai::{change_pose, strike_back, take_step};
use crate::arbiter::{MoveOutcome, try_step};
use crate::entities::PLAYER;
use crate::light::{LIGHT_RADIUS, Visibility};
use crate::pos::Direction;
use crate::screen::{create_camera, draw_world};
use crate::timers::{Job, Timer};
use crate::world::World;
use engine::view::Camera;
use engine::{Frame, Game, Key, Start};
use std::time::Duration;

pub struct GameSession {
    world: World,
    /// The seed and the typed map that `world` was created from.
    start: Start,
    visibility: Visibility,
    shows_whole_map: bool,
}

impl GameSession {
    pub fn new(start: Start) -> GameSession {
        let world = World::new(&start);
        let visibility = Visibility::new(&world.map, world.entities[PLAYER].pos(), LIGHT_RADIUS);
        GameSession {
            world,
            start,
            visibility,
            shows_whole_map: false,
        }
    }

    fn handle_key(&mut self, key: Key) {
        if key == Key::Tab {
            self.shows_whole_map = !self.shows_whole_map;
        } else if self.world.is_game_over() {
            if key == Key::Enter {
                self.restart();
            }
        } else if let Some(direction) = Direction::from_key(key) {
            self.move_player(direction);
        }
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
            self.visibility.update(&self.world.map, to, LIGHT_RADIUS);
        }
    }

    /// Starts a new game with a new seed. A typed map is used again.
    fn restart(&mut self) {
        let mut start = self.start.clone();
        start.seed = self.world.rng.random_seed();
        *self = GameSession::new(start);
    }
}

impl Game for GameSession {
    fn press(&mut self, key: Key) {
        self.world.events.clear();
        self.handle_key(key);
    }

    fn tick(&mut self, elapsed: Duration) {
        self.world.events.clear();
        advance_time(&mut self.world, elapsed);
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
        frame.show_seed(self.start.seed);
        frame
    }
}

/// Moves the clock forward by `elapsed`, and fires each timer at its due time.
fn advance_time(world: &mut World, elapsed: Duration) {
    let until = world.timers.now() + elapsed;
    while let Some(timer) = world.timers.pop_due(until) {
        fire_timer(world, timer);
    }
    world.timers.advance_to(until);
}

fn fire_timer(world: &mut World, timer: Timer) {
    // An ignored timer is not set again, so the dead soon have no timers.
    if world.is_game_over() || world.entities[timer.id].is_dead() {
        return;
    }
    match timer.job {
        Job::Step => take_step(world, timer.id),
        Job::Pose => change_pose(world, timer.id),
        Job::StrikeBack(target) => strike_back(world, timer.id, target),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_enter_starts_a_new_game_after_death() {
        let map = Some(vec![vec!['@', 'm']]);
        let mut session = GameSession::new(Start {
            map,
            ..Start::default()
        });
        session.tick(Duration::from_secs(60));
        session.press(Key::Wait);
        assert!(session.world.is_game_over());
        session.press(Key::Enter);
        assert!(!session.world.is_game_over());
    }

    #[test]
    fn tab_switches_between_the_two_cameras() {
        let mut session = GameSession::new(Start::default());
        for expected in [true, false] {
            session.press(Key::Tab);
            assert_eq!(session.draw().view.camera == Camera::Whole, expected);
        }
    }

    #[test]
    fn one_long_tick_equals_many_short_ticks() {
        let mut one_tick = GameSession::new(Start::default());
        let mut six_ticks = GameSession::new(Start::default());
        one_tick.tick(Duration::from_secs(3));
        for _ in 0..6 {
            six_ticks.tick(Duration::from_millis(500));
        }
        assert_eq!(one_tick.draw().to_string(), six_ticks.draw().to_string());
    }
}
