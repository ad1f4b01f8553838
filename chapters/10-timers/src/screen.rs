//! Draws the world into a frame.

use crate::entities::Entity;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;
use engine::Frame;
use engine::view::Camera;

const MAX_VISIBLE_ROWS: usize = 15;
/// The camera shows this many more rows than a small map has.
const MARGIN_ROWS: usize = 4;

pub fn draw_world(world: &World) -> Frame {
    let map = &world.map;
    let mut frame = Frame::filled(map.width(), map.height(), Tile::Wall.glyph());
    for pos in map.positions() {
        frame.put(pos.x, pos.y, map[pos].glyph());
    }
    for id in world.entities.ids() {
        draw_entity(&mut frame, &world.entities[id]);
    }
    frame
}

fn draw_entity(frame: &mut Frame, entity: &Entity) {
    let Pos { x, y } = entity.pos();
    frame.put(x, y, entity.kind.glyph());
    frame.figure(x, y, entity.pose(), 0);
}

/// A camera that keeps `target` in the centre of the window.
pub fn create_camera(target: Pos, map_height: usize) -> Camera {
    Camera::Follow {
        x: target.x as f32,
        y: target.y as f32,
        rows: MAX_VISIBLE_ROWS.min(map_height + MARGIN_ROWS),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_shows_a_small_map_from_closer() {
        let (x, y) = (1.0, 2.0);
        for (map_height, rows) in [(3, 7), (21, 15)] {
            let camera = create_camera(Pos { x: 1, y: 2 }, map_height);
            assert_eq!(camera, Camera::Follow { x, y, rows });
        }
    }
}
