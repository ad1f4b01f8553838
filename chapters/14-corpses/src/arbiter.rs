//! The tile arbiter: decides whether a step succeeds, and what else it causes.

use crate::entities::{Entity, EntityId, PLAYER};
use crate::kind::Kind;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveOutcome {
    Moved,
    Blocked,
}

/// An entity that steps at a cell, and one of the entities that are in that cell.
#[derive(Clone, Copy, Debug)]
struct Collision {
    resident: EntityId,
    mover: EntityId,
}

/// The kinds that can move. Items do not, so the table needs no rows for their steps.
#[derive(Clone, Copy, Debug)]
enum Mover {
    Player,
    Monster,
}

impl Mover {
    fn from_id(id: EntityId) -> Mover {
        if id == PLAYER {
            Mover::Player
        } else {
            Mover::Monster
        }
    }
}

/// Whether a resident allows the mover to enter its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Entry {
    Accept,
    Refuse,
    RefuseWhileAlive,
}

impl Entry {
    /// Whether this rule allows a mover into the cell of `resident`.
    fn allows_mover(self, resident: &Entity) -> bool {
        match self {
            Entry::Accept => true,
            Entry::RefuseWhileAlive if resident.is_dead() => true,
            Entry::Refuse | Entry::RefuseWhileAlive => false,
        }
    }
}

/// The effect of a collision. It happens whether or not the mover enters.
type Action = fn(&mut World, Collision);

/// Moves `mover` to `to` if every resident allows it. They are asked from the top layer down,
/// and the first refusal ends the step.
pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    if world.map[to] == Tile::Wall {
        return MoveOutcome::Blocked;
    }
    for resident in world.entities.list_residents(to) {
        if !resolve_collision(world, Collision { resident, mover }) {
            return MoveOutcome::Blocked;
        }
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}

/// Runs the action for `collision` unless the resident is dead, and returns whether the mover
/// may enter.
fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
    if !world.entities[collision.resident].is_dead() {
        action(world, collision);
    }
    entry.allows_mover(&world.entities[collision.resident])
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
    }
}

fn do_nothing(_: &mut World, _: Collision) {}

fn rest_mover(world: &mut World, collision: Collision) {
    world.start_rest(collision.mover);
}

/// Gives the player the resident, which is a key, and takes it off the map.
fn take_key(world: &mut World, collision: Collision) {
    world.key_count += 1;
    world.entities.take_off_map(collision.resident);
}

/// Spends a key to open the resident, which is a chest. Without a key, it does nothing.
fn open_chest(world: &mut World, collision: Collision) {
    if world.key_count > 0 {
        world.key_count -= 1;
        world.entities[collision.resident].kind = Kind::OpenChest;
    }
}

fn kill_resident(world: &mut World, collision: Collision) {
    world.entities[collision.resident].die();
}
