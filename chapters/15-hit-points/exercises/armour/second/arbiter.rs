use crate::combat::resolve_attack;
use crate::entities::{Entity, EntityId, PLAYER};
use crate::events::{Cue, Event};
use crate::kind::Kind;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;

const ARMOUR_PER_PIECE: u32 = 3;

/// The table of rules. It has no `_` arm, so a new kind does not compile until it has rows.
fn look_up_rule(resident: Kind, mover: Mover) -> (Entry, Action) {
    use Entry::{Accept, Refuse, RefuseWhileAlive};
    match (resident, mover) {
        (Kind::Player, Mover::Player) => (Refuse, do_nothing),
        (Kind::Player, Mover::Monster) => (RefuseWhileAlive, strike_resident),
        (Kind::Monster, Mover::Player) => (RefuseWhileAlive, strike_resident),
        (Kind::Monster, Mover::Monster) => (RefuseWhileAlive, rest_mover),
        (Kind::Key, Mover::Player) => (Accept, take_key),
        (Kind::Key, Mover::Monster) => (Accept, do_nothing),
        (Kind::Chest, Mover::Player) => (Refuse, open_chest),
        (Kind::Chest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Player) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::Armour, Mover::Player) => (Accept, wear_armour),
        (Kind::Armour, Mover::Monster) => (Accept, do_nothing),
    }
}

fn strike_resident(world: &mut World, collision: Collision) {
    let Collision { resident, mover } = collision;
    if resident == PLAYER && world.armour > 0 {
        world.armour -= 1;
        world.events.push(Event {
            cue: Cue::Clang,
            from: world.entities[mover].pos(),
            at: world.entities[resident].pos(),
            label: String::new(),
        });
        return;
    }
    let event = resolve_attack(&mut world.entities, mover, resident);
    world.events.push(event);
}

fn wear_armour(world: &mut World, collision: Collision) {
    world.armour += ARMOUR_PER_PIECE;
    world.entities.take_off_map(collision.resident);
}
