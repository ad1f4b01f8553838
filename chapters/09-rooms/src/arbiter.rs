//! The tile arbiter: decides whether a step succeeds, and what else it causes.

use crate::entities::EntityId;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveOutcome {
    Moved,
    Blocked,
}

/// Moves `mover` to `to`, unless that cell is a wall or holds an entity.
pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    if world.map[to] == Tile::Wall || !world.entities.list_residents(to).is_empty() {
        return MoveOutcome::Blocked;
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}
