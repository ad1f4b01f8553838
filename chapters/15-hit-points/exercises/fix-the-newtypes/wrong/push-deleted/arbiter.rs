// Wrong: the line that records the event is deleted.

fn strike_resident(world: &mut World, collision: Collision) {
    let Collision { resident, mover } = collision;
    let event = resolve_attack(&mut world.entities, mover, resident);
}
