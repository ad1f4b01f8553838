//! What the player sees.

use crate::entities::PLAYER;
use crate::figures::draw_entity;
use crate::tile::Tile;
use crate::world::World;
use engine::Frame;
use engine::view::Camera;

const ROWS_IN_VIEW: usize = 15;
const MARGIN_ROWS: usize = 4;

pub fn draw(world: &World) -> Frame {
    let map = &world.map;
    let mut frame = Frame::filled(map.width as usize, map.height as usize, Tile::Wall.glyph());
    for pos in map.positions() {
        frame.put(pos.x, pos.y, map[pos].glyph());
    }
    for id in world.entities.ids() {
        draw_entity(&mut frame, world, id);
    }
    frame.view.camera = camera(world);
    frame
}

fn camera(world: &World) -> Camera {
    if world.shows_whole_map {
        return Camera::Whole;
    }
    let player = world.entities[PLAYER].pos;
    // A small typed map is seen from closer by.
    let rows = ROWS_IN_VIEW.min(world.map.height as usize + MARGIN_ROWS);
    Camera::Follow {
        x: player.x as f32,
        y: player.y as f32,
        rows,
    }
}
