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

fn wear_armour(world: &mut World, collision: Collision) {
    world.entities[collision.mover].armour += ARMOUR_PER_PIECE;
    world.entities.take_off_map(collision.resident);
}
