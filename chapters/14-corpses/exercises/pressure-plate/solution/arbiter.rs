use crate::entities::{Entities, EntityId, PLAYER};
use crate::kind::Kind;
use crate::map::Tile;
use crate::plates::is_any_plate_pressed;
use crate::pos::Pos;
use crate::world::World;

/// Whether a resident allows the mover to enter its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Entry {
    Accept,
    Refuse,
    RefuseWhileAlive,
    AcceptWhilePressed,
}

impl Entry {
    /// Whether this rule allows a mover into the cell of `resident`.
    fn allows_mover(self, entities: &Entities, resident: EntityId) -> bool {
        match self {
            Entry::Accept => true,
            Entry::Refuse => false,
            Entry::RefuseWhileAlive => entities[resident].is_dead(),
            Entry::AcceptWhilePressed => is_any_plate_pressed(entities),
        }
    }
}

/// Runs the action for `collision` unless the resident is dead, and returns whether the mover
/// may enter.
fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
    if !world.entities[collision.resident].is_dead() {
        action(world, collision);
    }
    entry.allows_mover(&world.entities, collision.resident)
}

/// The table of rules. It has no `_` arm, so a new kind does not compile until it has rows.
fn look_up_rule(resident: Kind, mover: Mover) -> (Entry, Action) {
    use Entry::{Accept, Refuse, RefuseWhileAlive};
    match (resident, mover) {
        (Kind::Player, Mover::Player) => (Refuse, do_nothing),
        (Kind::Player, Mover::Monster) => (Accept, kill_resident),
        (Kind::Monster, Mover::Player) => (Accept, kill_resident),
        (Kind::Monster, Mover::Monster) => (RefuseWhileAlive, rest_mover),
        (Kind::Key, Mover::Player) => (Accept, take_key),
        (Kind::Key, Mover::Monster) => (Accept, do_nothing),
        (Kind::Chest, Mover::Player) => (Refuse, open_chest),
        (Kind::Chest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Player) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::Plate, _) => (Accept, do_nothing),
        (Kind::Gate, _) => (Entry::AcceptWhilePressed, do_nothing),
    }
}
