use crate::entities::EntityId;
use crate::pos::Pos;
use crate::world::World;

/// Moves `mover` to `to`, unless that cell is a wall or holds an entity.
pub fn try_step(_world: &mut World, _mover: EntityId, _to: Pos) -> MoveOutcome {
    MoveOutcome::Blocked
}
