use crate::ai::{change_pose, take_step};
use crate::arbiter::try_step;
use crate::entities::PLAYER;
use crate::map::Tile;
use crate::pos::Direction;
use crate::screen::{create_camera, draw_world};
use crate::timers::{Job, Timer};
use crate::world::World;
use engine::view::Camera;
use engine::{Frame, Game, Key, Start};
use std::time::Duration;

const GATE_PERIOD_MS: u128 = 2000;

/// Moves the clock forward by `elapsed`, and fires each timer at its due time.
fn advance_time(world: &mut World, elapsed: Duration) {
    for _ in 0..elapsed.as_millis() {
        let now = world.timers.now() + Duration::from_millis(1);
        world.timers.advance_to(now);
        if now.as_millis().is_multiple_of(GATE_PERIOD_MS) {
            switch_gates(world);
        }
        while let Some(timer) = world.timers.pop_due(now) {
            fire_timer(world, timer);
        }
    }
}

fn switch_gates(world: &mut World) {
    for pos in world.map.positions() {
        world.map[pos] = match world.map[pos] {
            Tile::ShutGate => Tile::OpenGate,
            Tile::OpenGate if world.entities.list_residents(pos).is_empty() => Tile::ShutGate,
            tile => tile,
        };
    }
}
