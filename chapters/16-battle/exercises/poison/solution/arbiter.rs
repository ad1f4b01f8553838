use crate::combat::{ATTACK_COOLDOWN, STRIKE_BACK_DELAY, resolve_attack};
use crate::entities::{Entity, EntityId, PLAYER};
use crate::kind::Kind;
use crate::map::Tile;
use crate::poison::set_poison_timers;
use crate::pos::Pos;
use crate::timers::Job;
use crate::world::World;

/// The table of rules. It has no `_` arm, so a new kind does not compile until it has rows.
fn look_up_rule(resident: Kind, mover: Mover) -> (Entry, Action) {
    use Entry::{Accept, Refuse, RefuseWhileAlive};
    match (resident, mover) {
        (Kind::Player, Mover::Player) => (Refuse, do_nothing),
        (Kind::Player, Mover::Monster) => (RefuseWhileAlive, strike_resident),
        (Kind::Monster(_), Mover::Player) => (RefuseWhileAlive, attack_monster),
        (Kind::Monster(_), Mover::Monster) => (RefuseWhileAlive, rest_mover),
        (Kind::Key, Mover::Player) => (Accept, take_key),
        (Kind::Key, Mover::Monster) => (Accept, do_nothing),
        (Kind::Chest, Mover::Player) => (Refuse, open_chest),
        (Kind::Chest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Player) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::Toadstool, Mover::Player) => (Accept, eat_toadstool),
        (Kind::Toadstool, Mover::Monster) => (Accept, do_nothing),
        (Kind::Stairs, Mover::Player) => (Accept, do_nothing),
        (Kind::Stairs, Mover::Monster) => (Accept, do_nothing),
    }
}

fn eat_toadstool(world: &mut World, collision: Collision) {
    world.entities.take_off_map(collision.resident);
    set_poison_timers(&mut world.timers, collision.mover);
}
