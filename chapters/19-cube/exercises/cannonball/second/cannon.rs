use crate::direction::Direction;
use crate::tile::Tile;
use crate::world::World;
use engine::{Key, State};

const CELLS_PER_TURN: usize = 2;

pub fn take_turn(world: &mut World, key: Key) {
    if world.state == State::Dead {
        return;
    }
    match Direction::from_key(key) {
        Some(direction) => world.move_player(direction),
        None if key == Key::Letter('f') => {}
        None => return,
    }
    check_for_hit(world);
    if key == Key::Letter('f') && world.ball.is_none() {
        world.ball = Some(world.player);
    }
    for _ in 0..CELLS_PER_TURN {
        if world.state == State::Playing {
            move_ball(world);
            check_for_hit(world);
        }
    }
}

fn move_ball(world: &mut World) {
    if let Some(ball) = world.ball {
        let next = ball.step(Direction::Right, world.cube.size());
        let is_corner = world.cube.get(next.point()) == Tile::Wall;
        world.ball = if is_corner { None } else { Some(next) };
    }
}

fn check_for_hit(world: &mut World) {
    if world.ball.map(|ball| ball.point()) == Some(world.player.point()) {
        world.state = State::Dead;
    }
}
