use crate::ai::{change_pose, strike_back, take_step};
use crate::arbiter::{MoveOutcome, try_step};
use crate::entities::PLAYER;
use crate::poison::apply_poison;
use crate::pos::Direction;
use crate::screen::{create_camera, draw_world};
use crate::timers::{Job, Timer};
use crate::world::World;
use engine::view::Camera;
use engine::{Frame, Game, Key, Start};
use std::time::Duration;

fn fire_timer(world: &mut World, timer: Timer) {
    // An ignored timer is not set again, so the dead soon have no timers.
    if world.is_game_over() || world.entities[timer.id].is_dead() {
        return;
    }
    match timer.job {
        Job::Step => take_step(world, timer.id),
        Job::Pose => change_pose(world, timer.id),
        Job::Poison => world
            .events
            .push(apply_poison(&mut world.entities[timer.id])),
        Job::StrikeBack(target) => strike_back(world, timer.id, target),
    }
}
