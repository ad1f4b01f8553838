//! What a monster does when one of its timers fires.

use crate::arbiter::try_step;
use crate::entities::{Entity, EntityId, PLAYER};
use crate::health::Health;
use crate::kind::{Breed, Kind};
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::timers::Job;
use crate::world::World;
use std::cmp::Ordering;

const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Right,
    Direction::Up,
    Direction::Down,
];
/// A monster chases a player who is at most this many cells away.
const CHASE_RANGE: i32 = 10;
const TROLL_HEALING: Health = Health(1);

/// Tries one step unless the monster is resting, and sets its step timer again.
pub fn take_step(world: &mut World, id: EntityId) {
    if !world.is_resting(id) {
        let from = world.entities[id].pos();
        let player = world.entities[PLAYER].pos();
        let power = create_power(world.entities[id].kind);
        let direction = power.prepare_step(&mut world.entities[id], player, &mut world.rng);
        try_step(world, id, from.step(direction));
    }
    // The step above may have started a rest, so test again.
    if world.is_resting(id) {
        let delay = world.entities[id].ready_at - world.timers.now();
        world.timers.set(delay, id, Job::Step);
    } else {
        world.set_step_timer(id);
    }
}

/// Switches to the monster's other pose, and sets its pose timer again.
pub fn change_pose(world: &mut World, id: EntityId) {
    world.entities[id].toggle_pose();
    world.set_pose_timer(id);
}

/// Tries a step onto `target`, but only if the monster is directly beside that cell.
pub fn strike_back(world: &mut World, id: EntityId, target: Pos) {
    if world.entities[id].pos().distance_squared(target) == 1 {
        try_step(world, id, target);
    }
}

/// The behaviour that makes one breed differ from another.
trait Power {
    /// Applies any effect to `monster`, and returns the direction of its step.
    fn prepare_step(&self, monster: &mut Entity, player: Pos, rng: &mut GameRng) -> Direction;
}

fn create_power(kind: Kind) -> Box<dyn Power> {
    match kind {
        Kind::Monster(Breed::Bat) => Box::new(Flutter),
        Kind::Monster(Breed::Troll) => Box::new(Regenerate {
            healing: TROLL_HEALING,
        }),
        _ => Box::new(Hunt),
    }
}

/// Chases a player who is near.
struct Hunt;

impl Power for Hunt {
    fn prepare_step(&self, monster: &mut Entity, player: Pos, rng: &mut GameRng) -> Direction {
        choose_direction(monster.pos(), player, rng)
    }
}

/// Hunts on half of its steps, and moves at random on the others.
struct Flutter;

impl Power for Flutter {
    fn prepare_step(&self, monster: &mut Entity, player: Pos, rng: &mut GameRng) -> Direction {
        if rng.random_bool() {
            Hunt.prepare_step(monster, player, rng)
        } else {
            random_direction(rng)
        }
    }
}

/// Gains `healing` before each step, up to its full health, and then hunts.
struct Regenerate {
    healing: Health,
}

impl Power for Regenerate {
    fn prepare_step(&self, monster: &mut Entity, player: Pos, rng: &mut GameRng) -> Direction {
        let healed = monster.health.increase_by(self.healing);
        monster.health = healed.min(monster.kind.full_health());
        Hunt.prepare_step(monster, player, rng)
    }
}

/// A direction toward `player` if the player is near, and otherwise a random direction.
fn choose_direction(monster: Pos, player: Pos, rng: &mut GameRng) -> Direction {
    if !is_near(monster, player) {
        return random_direction(rng);
    }
    match find_directions(monster, player) {
        (direction, Direction::Stay) | (Direction::Stay, direction) => direction,
        (horizontal, vertical) => choose_axis(horizontal, vertical, rng),
    }
}

fn choose_axis(horizontal: Direction, vertical: Direction, rng: &mut GameRng) -> Direction {
    if rng.random_bool() {
        horizontal
    } else {
        vertical
    }
}

fn random_direction(rng: &mut GameRng) -> Direction {
    DIRECTIONS[rng.random_index(DIRECTIONS.len())]
}

/// Whether the straight line from `a` to `b` is at most `CHASE_RANGE` cells long.
fn is_near(a: Pos, b: Pos) -> bool {
    a.distance_squared(b) <= CHASE_RANGE * CHASE_RANGE
}

/// The horizontal and the vertical direction that lead from `from` toward `goal`.
/// A direction is `Stay` if the two cells are equal on that axis.
fn find_directions(from: Pos, goal: Pos) -> (Direction, Direction) {
    let horizontal = match goal.x.cmp(&from.x) {
        Ordering::Less => Direction::Left,
        Ordering::Equal => Direction::Stay,
        Ordering::Greater => Direction::Right,
    };
    let vertical = match goal.y.cmp(&from.y) {
        Ordering::Less => Direction::Up,
        Ordering::Equal => Direction::Stay,
        Ordering::Greater => Direction::Down,
    };
    (horizontal, vertical)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right, Stay, Up};

    const FROM: Pos = Pos { x: 20, y: 20 };

    #[test]
    fn the_directions_lead_to_the_goal() {
        assert_eq!(find_directions(FROM, Pos { x: 23, y: 20 }), (Right, Stay));
        assert_eq!(find_directions(FROM, Pos { x: 20, y: 11 }), (Stay, Up));
        assert_eq!(find_directions(FROM, Pos { x: 19, y: 25 }), (Left, Down));
        assert_eq!(find_directions(FROM, FROM), (Stay, Stay));
    }

    #[test]
    fn the_range_is_a_circle_that_includes_its_edge() {
        assert!(is_near(FROM, Pos { x: 10, y: 20 }));
        assert!(!is_near(FROM, Pos { x: 9, y: 20 }));
        assert!(is_near(FROM, Pos { x: 26, y: 28 }));
        assert!(!is_near(FROM, Pos { x: 27, y: 28 }));
    }
}
