//! Builds a level: from a typed map, or from random rooms and corridors.

use crate::entities::{Entities, Entity};
use crate::kind::Kind;
use crate::map::{Map, Tile};
use crate::pos::{Pos, Rect};
use crate::rng::GameRng;
use std::ops::Range;

// The map is divided into plots. Each plot holds one room, so no two rooms can overlap.
const PLOT_COLUMNS: i32 = 6;
const PLOT_ROWS: i32 = 2;
const PLOT_WIDTH: i32 = 12;
const PLOT_HEIGHT: i32 = 10;
const MIN_ROOM_SIDE: i32 = 4;

/// A plot has a wall on its left and at its top. The map adds one on the right and at the bottom.
const MAP_WIDTH: i32 = PLOT_COLUMNS * PLOT_WIDTH + 1;
const MAP_HEIGHT: i32 = PLOT_ROWS * PLOT_HEIGHT + 1;

const MONSTER_COUNT: u32 = 5;

pub struct Level {
    pub map: Map,
    pub entities: Entities,
}

impl Level {
    /// Reads a typed map. The engine has checked that it holds exactly one player.
    pub fn from_rows(rows: &[Vec<char>]) -> Level {
        let map = Map::from_rows(rows);
        let mut entities = Vec::new();
        for (pos, glyph) in map.positions().into_iter().zip(rows.concat()) {
            if let Some(kind) = Kind::from_glyph(glyph) {
                entities.push(Entity::new(kind, pos));
            }
        }
        let entities = Entities::new(entities);
        Level { map, entities }
    }

    pub fn generate(rng: &mut GameRng) -> Level {
        let mut builder = LevelBuilder::new(rng);
        builder.scatter(Kind::Monster, MONSTER_COUNT, rng);
        builder.build()
    }
}

/// A level whose map is finished, and whose entities are being placed.
struct LevelBuilder {
    map: Map,
    entities: Vec<Entity>,
    /// The cells that hold no entity, in every room except the player's.
    free_cells: Vec<Pos>,
}

impl LevelBuilder {
    /// Digs a random dungeon, and places the player in one of its rooms.
    fn new(rng: &mut GameRng) -> LevelBuilder {
        let mut rooms = generate_rooms(rng);
        let map = dig_dungeon(&rooms);
        let start_cells = rooms.remove(rng.random_index(rooms.len())).positions();
        let start = start_cells[rng.random_index(start_cells.len())];
        LevelBuilder {
            map,
            entities: vec![Entity::new(Kind::Player, start)],
            free_cells: rooms.iter().flat_map(|room| room.positions()).collect(),
        }
    }

    /// Places `count` entities on random free cells, or fewer if no cell is left.
    fn scatter(&mut self, kind: Kind, count: u32, rng: &mut GameRng) {
        for _ in 0..count {
            if self.free_cells.is_empty() {
                return;
            }
            let index = rng.random_index(self.free_cells.len());
            let pos = self.free_cells.swap_remove(index);
            self.entities.push(Entity::new(kind, pos));
        }
    }

    fn build(self) -> Level {
        Level {
            map: self.map,
            entities: Entities::new(self.entities),
        }
    }
}

/// One random room in each plot.
fn generate_rooms(rng: &mut GameRng) -> Vec<Rect> {
    let mut rooms = Vec::new();
    for plot_x in 0..PLOT_COLUMNS {
        for plot_y in 0..PLOT_ROWS {
            let columns = generate_side(plot_x * PLOT_WIDTH, PLOT_WIDTH, rng);
            let rows = generate_side(plot_y * PLOT_HEIGHT, PLOT_HEIGHT, rng);
            rooms.push(Rect { columns, rows });
        }
    }
    rooms
}

/// The columns or the rows of a room. They never include `plot_start`, which is the plot's wall.
fn generate_side(plot_start: i32, plot_length: i32, rng: &mut GameRng) -> Range<i32> {
    let length = rng.random_i32(MIN_ROOM_SIDE..=plot_length - 2);
    let start = plot_start + rng.random_i32(1..=plot_length - length);
    start..start + length
}

/// Digs each room and joins it to the next one, so that all floor is connected.
fn dig_dungeon(rooms: &[Rect]) -> Map {
    let mut map = Map::new(MAP_WIDTH, MAP_HEIGHT);
    for room in rooms {
        dig_rect(&mut map, room);
    }
    for pair in rooms.windows(2) {
        dig_corridor(&mut map, pair[0].centre(), pair[1].centre());
    }
    map
}

/// Digs along the row of `from`, and then along the column of `to`.
fn dig_corridor(map: &mut Map, from: Pos, to: Pos) {
    let corner = Pos { x: to.x, y: from.y };
    dig_rect(map, &Rect::from_corners(from, corner));
    dig_rect(map, &Rect::from_corners(corner, to));
}

/// Turns every cell of `rect` into floor.
fn dig_rect(map: &mut Map, rect: &Rect) {
    for pos in rect.positions() {
        map[pos] = Tile::Floor;
    }
}
