use crate::entities::{Entity, EntityId, PLAYER};
use crate::kind::Kind;
use crate::map::Tile;
use crate::plates::is_any_plate_pressed;
use crate::pos::Pos;
use crate::world::World;

/// Runs the action for `collision` unless the resident is dead, and returns whether the mover
/// may enter.
fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    if kind == Kind::Gate && is_any_plate_pressed(&world.entities) {
        return true;
    }
    let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
    if !world.entities[collision.resident].is_dead() {
        action(world, collision);
    }
    entry.allows_mover(&world.entities[collision.resident])
}
