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
    if !is_trapped(world, from) {
        let player = world.entities[PLAYER].pos();
        let direction = choose_direction(from, player, &mut world.rng);
        try_step(world, id, from.step(direction));
    } else if let Some(pos) = find_free_cell(world) {
        world.entities.move_to(id, pos);
    }
    world.set_step_timer(id);
}

fn is_trapped(world: &World, pos: Pos) -> bool {
    DIRECTIONS.iter().all(|&direction| {
        let neighbour = pos.step(direction);
        let residents = world.entities.list_residents(neighbour);
        world.map[neighbour] == Tile::Wall || residents.iter().any(|&id| id != PLAYER)
    })
}

fn find_free_cell(world: &World) -> Option<Pos> {
    let mut positions = world.map.positions().into_iter();
    positions
        .find(|&pos| world.map[pos] == Tile::Floor && world.entities.list_residents(pos).is_empty())
}
