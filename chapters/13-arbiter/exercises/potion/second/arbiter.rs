/// The table of rules. It has no `_` arm, so a new kind does not compile until it has rows.
fn look_up_rule(resident: Kind, mover: Mover) -> (Entry, Action) {
    use Entry::{Accept, Refuse};
    match (resident, mover) {
        (Kind::Player, Mover::Player) => (Refuse, do_nothing),
        (Kind::Player, Mover::Monster) => (Accept, kill_resident),
        (Kind::Monster, Mover::Player) => (Accept, kill_resident),
        (Kind::Monster, Mover::Monster) => (Refuse, rest_mover),
        (Kind::Key, Mover::Player) => (Accept, take_key),
        (Kind::Key, Mover::Monster) => (Accept, do_nothing),
        (Kind::Chest, Mover::Player) => (Refuse, open_chest),
        (Kind::Chest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Player) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::Potion, Mover::Player) => (Accept, drink_potion),
        (Kind::Potion, Mover::Monster) => (Accept, smash_potion),
    }
}

fn smash_potion(world: &mut World, collision: Collision) {
    world.entities.take_off_map(collision.resident);
}

fn drink_potion(world: &mut World, collision: Collision) {
    world.entities.take_off_map(collision.resident);
    for id in world.entities.ids() {
        if world.entities[id].kind == Kind::Monster {
            world.start_rest(id);
        }
    }
}
