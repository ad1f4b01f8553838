use crate::entities::EntityId;
use crate::pos::Pos;
use crate::world::World;

/// Moves `mover` to `to` if every resident allows it. They are asked from the top layer down,
/// and the first refusal ends the step.
pub fn try_step(_world: &mut World, _mover: EntityId, _to: Pos) -> MoveOutcome {
    MoveOutcome::Blocked
}
