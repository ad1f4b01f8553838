use crate::direction::Direction;
use crate::geometry::FaceCoordinate;
use crate::tile::Tile;
use crate::walker::Walker;
use crate::world::World;
use engine::{Key, State};

/// Wrong: a new ball has the heading of its face in the net, not the player's heading.
pub fn take_turn(world: &mut World, key: Key) {
    match Direction::from_key(key) {
        _ if world.state == State::Dead => return,
        Some(direction) => {
            world.move_player(direction);
            check_for_hit(world);
        }
        None if key == Key::Letter('f') => {
            let (player, size) = (world.player, world.cube.size());
            let coordinate = FaceCoordinate::from_point(player.point(), player.face(), size);
            world.ball = world.ball.or(Some(Walker::new(coordinate, size)));
        }
        None => return,
    }
    for _ in 0..CELLS_PER_TURN {
        if world.state == State::Playing {
            move_ball(world);
            check_for_hit(world);
        }
    }
}
