//! Adds a door wherever a passage opens into a wider space.

use crate::entities::Entities;
use crate::map::{Map, Tile};
use crate::pos::Pos;

pub fn add_doors(map: &mut Map, entities: &Entities) {
    let mut doorways = map.positions();
    doorways.retain(|&pos| is_doorway(map, pos) && entities.list_residents(pos).is_empty());
    for pos in doorways {
        map[pos] = Tile::Door;
    }
}

fn is_doorway(map: &Map, pos: Pos) -> bool {
    let is_floor = |dx, dy| {
        let (x, y) = (pos.x + dx, pos.y + dy);
        map[Pos { x, y }] == Tile::Floor
    };
    let is_passage = is_floor(-1, 0) == is_floor(1, 0)
        && is_floor(0, -1) == is_floor(0, 1)
        && is_floor(1, 0) != is_floor(0, 1);
    let opens_out = is_floor(-1, -1) || is_floor(1, -1) || is_floor(-1, 1) || is_floor(1, 1);
    is_floor(0, 0) && is_passage && opens_out
}
