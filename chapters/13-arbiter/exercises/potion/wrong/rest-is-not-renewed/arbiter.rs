// Wrong: a monster that already rests does not start a new rest.

fn drink_potion(world: &mut World, collision: Collision) {
    smash_potion(world, collision);
    for id in world.entities.monster_ids() {
        if !world.is_resting(id) {
            world.start_rest(id);
        }
    }
}
