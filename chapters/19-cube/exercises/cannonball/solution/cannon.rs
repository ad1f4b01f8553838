use crate::direction::Direction;
use crate::tile::Tile;
use crate::world::World;
use engine::{Key, State};

const CELLS_PER_TURN: usize = 2;

pub fn take_turn(world: &mut World, key: Key) {
    match Direction::from_key(key) {
        _ if world.state == State::Dead => return,
        Some(direction) => {
            world.move_player(direction);
            check_for_hit(world);
        }
        None if key == Key::Letter('f') => world.ball = world.ball.or(Some(world.player)),
        None => return,
    }
    for _ in 0..CELLS_PER_TURN {
        if world.state == State::Playing {
            move_ball(world);
            check_for_hit(world);
        }
    }
}

fn move_ball(world: &mut World) {
    let (cube, size) = (&world.cube, world.cube.size());
    let next = world.ball.map(|ball| ball.step(Direction::Right, size));
    world.ball = next.filter(|ball| cube.get(ball.point()) != Tile::Wall);
}

fn check_for_hit(world: &mut World) {
    if world.ball.map(|ball| ball.point()) == Some(world.player.point()) {
        world.state = State::Dead;
    }
}
