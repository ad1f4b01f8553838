use crate::entities::{Entities, Entity};
use crate::kind::Kind;
use crate::map::Tile;
use crate::plates::is_any_plate_pressed;
use crate::pos::Pos;
use crate::world::World;
use engine::view::Camera;
use engine::{Frame, State};

const OPEN_GATE_GLYPH: char = '/';

pub fn draw_world(world: &World) -> Frame {
    let map = &world.map;
    let mut frame = Frame::filled(map.width(), map.height(), Tile::Wall.glyph());
    for pos in map.positions() {
        frame.put(pos.x, pos.y, map[pos].glyph());
    }
    for id in world.entities.ids() {
        if world.entities.is_on_top(id) {
            draw_entity(&mut frame, &world.entities[id], world.is_resting(id));
        }
    }
    draw_open_gates(&mut frame, &world.entities);
    draw_status(&mut frame, world);
    frame
}

fn draw_open_gates(frame: &mut Frame, entities: &Entities) {
    if !is_any_plate_pressed(entities) {
        return;
    }
    for id in entities.ids() {
        if entities[id].kind == Kind::Gate && entities.is_on_top(id) {
            let Pos { x, y } = entities[id].pos();
            frame.put(x, y, OPEN_GATE_GLYPH);
        }
    }
}
