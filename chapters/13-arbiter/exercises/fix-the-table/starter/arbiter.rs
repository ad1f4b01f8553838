/// Runs the action for `collision`, and returns whether the mover may enter.
fn resolve_collision(world: &mut World, collision: Collision) -> bool {
    let kind = world.entities[collision.resident].kind;
    let (entry, action) = look_up_rule(kind, Mover::from_id(collision.mover));
    action(collision, world);
    entry == Entry::Accept
}

/// The table of rules. It has no `_` arm, so a new kind does not compile until it has rows.
fn look_up_rule(resident: Kind, mover: Mover) -> (Entry, Action) {
    use Entry::{Accept, Refuse};
    match (resident, mover) {
        (Kind::Player, Mover::Player) => (Refuse, do_nothing),
        (Kind::Player, Mover::Monster) => (Accept, kill_resident),
        (Kind::Monster, Mover::Player) => (Accept, kill_resident),
        (Kind::Monster, Mover::Monster) => (Refuse, rest_mover),
        (Kind::Key, Mover::Player) => (Accept, take_key()),
        (Kind::Chest, Mover::Player) => (Refuse, open_chest),
        (Kind::Chest, Mover::Monster) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Player) => (Refuse, do_nothing),
        (Kind::OpenChest, Mover::Monster) => (Refuse, do_nothing),
    }
}

fn rest_mover(world: &World, collision: Collision) {
    world.start_rest(collision.mover);
}
