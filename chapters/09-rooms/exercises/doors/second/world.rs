use crate::entities::Entities;
use crate::level::Level;
use crate::map::{Map, Tile};
use crate::pos::Pos;
use crate::rng::GameRng;
use engine::Start;

impl World {
    pub fn new(start: &Start) -> World {
        let mut rng = GameRng::new(start.seed);
        let Level { map, entities } = match &start.map {
            Some(rows) => Level::from_rows(rows),
            None => Level::generate(&mut rng),
        };
        let mut world = World { map, entities };
        add_doors(&mut world);
        world
    }
}

fn add_doors(world: &mut World) {
    let mut doorways = world.map.positions();
    doorways.retain(|&pos| is_doorway(&world.map, pos));
    for id in world.entities.ids() {
        doorways.retain(|&pos| pos != world.entities[id].pos());
    }
    for pos in doorways {
        world.map[pos] = Tile::Door;
    }
}

fn is_doorway(map: &Map, pos: Pos) -> bool {
    let is_floor = |dx, dy| {
        let (x, y) = (pos.x + dx, pos.y + dy);
        map[Pos { x, y }] == Tile::Floor
    };
    let is_horizontal = is_floor(-1, 0) && is_floor(1, 0) && !is_floor(0, -1) && !is_floor(0, 1);
    let is_vertical = is_floor(0, -1) && is_floor(0, 1) && !is_floor(-1, 0) && !is_floor(1, 0);
    let opens_out = is_floor(-1, -1) || is_floor(1, -1) || is_floor(-1, 1) || is_floor(1, 1);
    is_floor(0, 0) && (is_horizontal || is_vertical) && opens_out
}
