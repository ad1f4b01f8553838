//! The shots in flight, and the explosions where they hit.

use crate::cost::can_step;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::timestep::TIMESTEP;
use std::time::Duration;

/// The time that a shot takes for one tile.
const STEP_DURATION: Duration = Duration::from_millis(40);
/// The number of tiles after which a shot disappears.
const SHOT_RANGE: u32 = 12;
const EXPLOSION_DURATION: Duration = Duration::from_millis(300);

/// A shot hits only ships of the other side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Player,
    Enemy,
}

pub struct Shot {
    pub pos: Pos,
    pub heading: Direction,
    side: Side,
    time_on_tile: Duration,
    remaining_steps: u32,
}

impl Shot {
    pub fn new(pos: Pos, heading: Direction, side: Side) -> Shot {
        Shot {
            pos,
            heading,
            side,
            time_on_tile: Duration::ZERO,
            remaining_steps: SHOT_RANGE,
        }
    }

    /// How far the shot is on its way to the next tile, from 0.0 to 1.0.
    pub fn step_fraction(&self) -> f32 {
        self.time_on_tile.div_duration_f32(STEP_DURATION)
    }

    /// Advances the shot by one `TIMESTEP`, and returns whether it is still in flight.
    fn update(&mut self, map: &Map) -> bool {
        self.time_on_tile += TIMESTEP;
        if self.time_on_tile < STEP_DURATION {
            return true;
        }
        if self.remaining_steps == 0 || !can_step(map, self.pos, self.heading) {
            return false;
        }
        self.pos = self.pos.step(self.heading);
        self.time_on_tile = Duration::ZERO;
        self.remaining_steps -= 1;
        true
    }
}

pub struct Explosion {
    pub pos: Pos,
    remaining_time: Duration,
}

#[derive(Default)]
pub struct Shots {
    in_flight: Vec<Shot>,
    explosions: Vec<Explosion>,
}

impl Shots {
    pub fn in_flight(&self) -> &[Shot] {
        &self.in_flight
    }

    pub fn explosions(&self) -> &[Explosion] {
        &self.explosions
    }

    /// Whether `update` would change nothing.
    pub fn is_idle(&self) -> bool {
        self.in_flight.is_empty() && self.explosions.is_empty()
    }

    pub fn add(&mut self, shot: Shot) {
        self.in_flight.push(shot);
    }

    /// Advances every shot and explosion by one `TIMESTEP`.
    pub fn update(&mut self, map: &Map) {
        self.in_flight.retain_mut(|shot| shot.update(map));
        self.explosions.retain_mut(|explosion| {
            explosion.remaining_time = explosion.remaining_time.saturating_sub(TIMESTEP);
            !explosion.remaining_time.is_zero()
        });
    }

    /// Explodes one shot at `pos` that can hit `target_side`. Returns whether there was one.
    pub fn explode_at(&mut self, pos: Pos, target_side: Side) -> bool {
        let is_hit = |shot: &Shot| shot.pos == pos && shot.side != target_side;
        let Some(index) = self.in_flight.iter().position(is_hit) else {
            return false;
        };
        self.in_flight.remove(index);
        self.explosions.push(Explosion {
            pos,
            remaining_time: EXPLOSION_DURATION,
        });
        true
    }
}
