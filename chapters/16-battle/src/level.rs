//! Builds a level: from a typed map, or from random rooms and corridors.

use crate::entities::{Entities, Entity};
use crate::kind::{Breed, Kind};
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

const CHEST_COUNT: u32 = 4;
/// Each breed, its count on level 1, and how many each further level adds.
const MONSTER_COUNTS: [(Breed, u32, u32); 3] = [
    (Breed::Goblin, 5, 2),
    (Breed::Bat, 3, 2),
    (Breed::Troll, 1, 1),
];
/// The centre of the room with the stairs is at least this many columns from the player.
const MIN_STAIRS_DISTANCE: i32 = 24;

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
            if let Some(entity) = Entity::from_glyph(glyph, pos) {
                entities.push(entity);
            }
        }
        let entities = Entities::new(entities);
        Level { map, entities }
    }

    /// `level_number` counts from 1. A deeper level has more monsters.
    pub fn generate(level_number: u32, rng: &mut GameRng) -> Level {
        let mut builder = LevelBuilder::new(rng);
        builder.place_stairs(rng);
        for _ in 0..CHEST_COUNT {
            builder.place_in_own_room(Kind::Chest, rng);
        }
        builder.scatter(Kind::Key, CHEST_COUNT, rng);
        for (breed, first_count, extra_count) in MONSTER_COUNTS {
            let count = first_count + extra_count * (level_number - 1);
            builder.scatter(Kind::Monster(breed), count, rng);
        }
        builder.build()
    }
}

/// A level whose map is finished, and whose entities are being placed.
struct LevelBuilder {
    map: Map,
    entities: Vec<Entity>,
    /// The cells that hold no entity, in every room except the player's.
    free_cells: Vec<Pos>,
    /// The rooms that `place_in_own_room` can still choose from.
    free_rooms: Vec<Rect>,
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
            free_rooms: rooms,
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

    /// Places an entity in a random free room. It touches no wall, so it cannot block a corridor.
    fn place_in_own_room(&mut self, kind: Kind, rng: &mut GameRng) {
        let index = rng.random_index(self.free_rooms.len());
        let room = self.free_rooms.remove(index);
        let interior = Rect {
            columns: room.columns.start + 1..room.columns.end - 1,
            rows: room.rows.start + 1..room.rows.end - 1,
        };
        let mut cells = interior.positions();
        cells.retain(|pos| self.free_cells.contains(pos));
        if !cells.is_empty() {
            let pos = cells[rng.random_index(cells.len())];
            self.free_cells.retain(|&other| other != pos);
            self.entities.push(Entity::new(kind, pos));
        }
    }

    fn place_stairs(&mut self, rng: &mut GameRng) {
        // `new` placed the player first.
        let start = self.entities[0].pos();
        let is_near = |room: &mut Rect| (room.centre().x - start.x).abs() < MIN_STAIRS_DISTANCE;
        // `extract_if` moves the near rooms out of the list while the stairs are placed.
        let near_rooms: Vec<Rect> = self.free_rooms.extract_if(.., is_near).collect();
        self.place_in_own_room(Kind::Stairs, rng);
        self.free_rooms.extend(near_rooms);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::entities::PLAYER;

    fn find_all(entities: &Entities, kind: Kind) -> Vec<Pos> {
        let mut ids = entities.ids();
        ids.retain(|&id| entities[id].kind == kind);
        ids.iter().map(|&id| entities[id].pos()).collect()
    }

    #[test]
    fn each_level_adds_two_goblins_two_bats_and_a_troll() {
        for (level_number, expected) in [(1, [5, 3, 1]), (2, [7, 5, 2]), (4, [11, 9, 4])] {
            let entities = Level::generate(level_number, &mut GameRng::new(0)).entities;
            let count_breed = |breed| find_all(&entities, Kind::Monster(breed)).len();
            let counts = [Breed::Goblin, Breed::Bat, Breed::Troll].map(count_breed);
            assert_eq!(counts, expected);
        }
    }

    #[test]
    fn the_stairs_are_in_a_room_at_least_24_columns_away() {
        let measure_distance = |seed| {
            // The rooms use a level's first random numbers, so the same seed reproduces them.
            let rooms = generate_rooms(&mut GameRng::new(seed));
            let entities = Level::generate(1, &mut GameRng::new(seed)).entities;
            let stairs = find_all(&entities, Kind::Stairs)[0];
            let room = rooms.iter().find(|room| room.contains(stairs)).unwrap();
            (room.centre().x - entities[PLAYER].pos().x).abs()
        };
        assert_eq!((0..200).map(measure_distance).min(), Some(24));
    }
}
