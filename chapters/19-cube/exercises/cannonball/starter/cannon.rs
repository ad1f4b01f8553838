//! One turn on a cube with a cannonball.

use crate::direction::Direction;
use crate::world::World;
use engine::Key;

pub fn take_turn(world: &mut World, key: Key) {
    if let Some(direction) = Direction::from_key(key) {
        world.move_player(direction);
    }
}
