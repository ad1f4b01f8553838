//! What a monster does when one of its timers fires.

use crate::arbiter::try_step;
use crate::entities::EntityId;
use crate::pos::Direction;
use crate::rng::GameRng;
use crate::world::World;

const DIRECTIONS: [Direction; 4] = [
    Direction::Left,
    Direction::Right,
    Direction::Up,
    Direction::Down,
];

/// Tries one step in a random direction, and sets the monster's step timer again.
pub fn take_step(world: &mut World, id: EntityId) {
    let direction = random_direction(&mut world.rng);
    let to = world.entities[id].pos().step(direction);
    try_step(world, id, to);
    world.set_step_timer(id);
}

/// Switches to the monster's other pose, and sets its pose timer again.
pub fn change_pose(world: &mut World, id: EntityId) {
    world.entities[id].toggle_pose();
    world.set_pose_timer(id);
}

fn random_direction(rng: &mut GameRng) -> Direction {
    DIRECTIONS[rng.random_index(DIRECTIONS.len())]
}
