use crate::entities::EntityId;
use crate::pos::Direction;
use crate::rng::GameRng;
use crate::world::World;

/// Tries one step in a random direction, and sets the monster's step timer again.
pub fn take_step(_world: &mut World, _id: EntityId) {}

/// Switches to the monster's other pose, and sets its pose timer again.
pub fn change_pose(_world: &mut World, _id: EntityId) {}
