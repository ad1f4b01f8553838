use crate::map::PLAYER;
use crate::pos::Direction;
use crate::robots::ROBOT;
use crate::room::{ROCK, WALL};
use crate::world::World;
use engine::{Frame, Game, Key, State};

/// Handles `key` while the state is `Playing`.
fn handle_key(world: &mut World, key: Key) {
    match key {
        Key::Left => move_if_safe(world, Direction::Left),
        Key::Right => move_if_safe(world, Direction::Right),
        Key::Up => move_if_safe(world, Direction::Up),
        Key::Down => move_if_safe(world, Direction::Down),
        Key::Wait => world.move_player(Direction::Stay),
        Key::Letter('t') => world.teleport_player(),
        _ => {}
    }
}

fn move_if_safe(world: &mut World, direction: Direction) {
    let target = world.player.step(direction);
    let robots = world.map.find_all(ROBOT);
    let is_fatal = match world.map.get(target) {
        WALL => false,
        ROCK => true,
        _ => robots.iter().any(|pos| pos.distance_to(target) <= 1),
    };
    if !is_fatal {
        world.move_player(direction);
    }
}
