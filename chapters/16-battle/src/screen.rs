//! Draws the world into a frame.

use crate::entities::{Entities, Entity, PLAYER};
use crate::events::Event;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;
use engine::view::Camera;
use engine::{Frame, State};

const MAX_VISIBLE_ROWS: usize = 15;
/// The camera shows this many more rows than a small map has.
const MARGIN_ROWS: usize = 4;
/// The third picture of a monster's sprite.
const RESTING_POSE: usize = 2;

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
    draw_status(&mut frame, world);
    frame
}

fn draw_entity(frame: &mut Frame, entity: &Entity, is_resting: bool) {
    let Pos { x, y } = entity.pos();
    let pose = if is_resting {
        RESTING_POSE
    } else {
        entity.pose()
    };
    frame.put(x, y, entity.glyph());
    frame.figure(x, y, pose, entity.health.0);
}

fn draw_status(frame: &mut Frame, world: &World) {
    frame.status("level", world.level_number);
    frame.status("gold", world.gold);
    frame.status("keys", world.key_count);
    frame.status("hp", world.entities[PLAYER].health.0);
    frame.hidden_status("monsters", format_monster_health(&world.entities));
    report_events(frame, &world.events);
    if world.is_game_over() {
        frame.state = State::Dead;
        frame.say("Press Enter to play again");
    }
}

/// The hit points of each monster, in the order of their ids.
fn format_monster_health(entities: &Entities) -> String {
    let mut numbers = Vec::new();
    for id in entities.monster_ids() {
        numbers.push(entities[id].health.0.to_string());
    }
    numbers.join(" ")
}

/// Reports each event as a sound, as a flash, and as a word in the status value `sounds`.
fn report_events(frame: &mut Frame, events: &[Event]) {
    let mut names = Vec::new();
    for event in events {
        let (sound, colour) = event.cue.sound_and_colour();
        let (from, at) = (event.from, event.at);
        frame.play(sound);
        frame.flash((from.x, from.y), (at.x, at.y), &event.label, colour);
        names.push(sound.name);
    }
    frame.hidden_status("sounds", names.join(" "));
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
