use crate::entities::{Entity, EntityId, PLAYER};
use crate::health::Health;
use crate::kind::Kind;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;

fn kill_resident(world: &mut World, collision: Collision) {
    world.entities[collision.resident].health = Health::ZERO;
}
