// Wrong: a second piece resets `armour` to 3.

fn wear_armour(world: &mut World, collision: Collision) {
    world.entities[collision.mover].armour = ARMOUR_PER_PIECE;
    world.entities.take_off_map(collision.resident);
}
