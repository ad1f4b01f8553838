use crate::arbiter::try_step;
use crate::entities::{EntityId, PLAYER};
use crate::map::Tile;
use crate::pos::{Direction, Pos};
use crate::rng::GameRng;
use crate::world::World;
use std::cmp::Ordering;

/// Tries one step, and sets the monster's step timer again.
pub fn take_step(world: &mut World, id: EntityId) {
    let from = world.entities[id].pos();
    if is_trapped(world, from) {
        jump_to_free_cell(world, id);
    } else {
        let player = world.entities[PLAYER].pos();
        let direction = choose_direction(from, player, &mut world.rng);
        try_step(world, id, from.step(direction));
    }
    world.set_step_timer(id);
}

fn is_free(world: &World, pos: Pos) -> bool {
    world.map[pos] == Tile::Floor && world.entities.list_residents(pos).is_empty()
}

fn is_trapped(world: &World, pos: Pos) -> bool {
    for direction in DIRECTIONS {
        let neighbour = pos.step(direction);
        if is_free(world, neighbour) || neighbour == world.entities[PLAYER].pos() {
            return false;
        }
    }
    true
}

fn jump_to_free_cell(world: &mut World, id: EntityId) {
    for pos in world.map.positions() {
        if is_free(world, pos) {
            world.entities.move_to(id, pos);
            return;
        }
    }
}
