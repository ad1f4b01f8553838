//! Which cells the player sees now, which cells the player remembers, and how they are drawn.

use crate::entities::{Entities, Layer};
use crate::map::{Map, Tile};
use crate::pos::{Pos, Rect};
use engine::Frame;
use std::collections::HashSet;

pub const LIGHT_RADIUS: i32 = 7;
const MAX_BRIGHTNESS: i32 = 255;
const MIN_BRIGHTNESS: i32 = 110;
const REMEMBERED_BRIGHTNESS: u8 = 70;
const UNSEEN_GLYPH: char = '~';

/// What the player can see on one level.
pub struct Visibility {
    lamp: Pos,
    radius: i32,
    lit: HashSet<Pos>,
    /// Every cell that has been lit on this level. It includes all of `lit`.
    seen: HashSet<Pos>,
}

impl Visibility {
    /// The visibility at the start of a level, when only the lit cells have been seen.
    pub fn new(map: &Map, lamp: Pos, radius: i32) -> Visibility {
        let lit = find_lit_cells(map, lamp, radius);
        let seen = lit.clone();
        Visibility {
            lamp,
            radius,
            lit,
            seen,
        }
    }

    /// Lights the cells around `lamp`, and adds them to the cells that have been seen.
    pub fn update(&mut self, map: &Map, lamp: Pos, radius: i32) {
        self.lamp = lamp;
        self.radius = radius;
        self.lit = find_lit_cells(map, lamp, radius);
        self.seen.extend(&self.lit);
    }

    /// Dims or hides each cell of a finished `frame`.
    pub fn shade_frame(&self, frame: &mut Frame, map: &Map, entities: &Entities) {
        for pos in map.positions() {
            if self.lit.contains(&pos) {
                frame.set_light(pos.x, pos.y, self.compute_brightness(pos));
            } else if self.seen.contains(&pos) {
                frame.put(pos.x, pos.y, find_remembered_glyph(map, entities, pos));
                frame.set_light(pos.x, pos.y, REMEMBERED_BRIGHTNESS);
            } else {
                frame.put(pos.x, pos.y, UNSEEN_GLYPH);
                frame.set_light(pos.x, pos.y, 0);
            }
        }
        // A figure shows hit points, which would reveal a monster in the dark.
        frame.view.figures.retain(|figure| {
            let (x, y) = (figure.x, figure.y);
            self.lit.contains(&Pos { x, y })
        });
    }

    /// The brightness of a lit cell. It falls with the square of the distance from the lamp.
    fn compute_brightness(&self, pos: Pos) -> u8 {
        let range = MAX_BRIGHTNESS - MIN_BRIGHTNESS;
        let loss = range * self.lamp.distance_squared(pos) / (self.radius * self.radius);
        (MAX_BRIGHTNESS - loss).max(MIN_BRIGHTNESS) as u8
    }
}

/// The glyph of a cell without its living residents, who may have moved since it was seen.
fn find_remembered_glyph(map: &Map, entities: &Entities, pos: Pos) -> char {
    for id in entities.list_residents(pos) {
        if entities[id].layer() != Layer::Living {
            return entities[id].glyph();
        }
    }
    map[pos].glyph()
}

/// The floor within `radius` that is in sight of `lamp`, and every wall that touches that floor.
fn find_lit_cells(map: &Map, lamp: Pos, radius: i32) -> HashSet<Pos> {
    let mut lit = HashSet::new();
    for pos in list_square(lamp, radius) {
        if lamp.distance_squared(pos) <= radius * radius && is_in_sight(map, lamp, pos) {
            lit.insert(pos);
            let neighbours = list_square(pos, 1).into_iter();
            lit.extend(neighbours.filter(|&neighbour| map[neighbour] == Tile::Wall));
        }
    }
    lit
}

/// Whether `pos` is not a wall, and no wall is on the line between `lamp` and `pos`.
fn is_in_sight(map: &Map, lamp: Pos, pos: Pos) -> bool {
    map[pos] != Tile::Wall && Line::new(lamp, pos).all(|cell| map[cell] != Tile::Wall)
}

/// Every cell that is at most `radius` columns and `radius` rows from `centre`.
fn list_square(centre: Pos, radius: i32) -> Vec<Pos> {
    let columns = centre.x - radius..centre.x + radius + 1;
    let rows = centre.y - radius..centre.y + radius + 1;
    Rect { columns, rows }.positions()
}

/// An iterator over the cells on the straight line between two cells, without those two.
struct Line {
    from: Pos,
    to: Pos,
    step_count: i32,
    steps_taken: i32,
}

impl Line {
    fn new(from: Pos, to: Pos) -> Line {
        Line {
            from,
            to,
            step_count: (to.x - from.x).abs().max((to.y - from.y).abs()),
            steps_taken: 0,
        }
    }

    /// The part of `distance` that `steps_taken` steps cover. A half rounds away from zero.
    fn scale_distance(&self, distance: i32) -> i32 {
        let exact = f64::from(distance * self.steps_taken) / f64::from(self.step_count);
        exact.round() as i32
    }
}

impl Iterator for Line {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        self.steps_taken += 1;
        if self.steps_taken >= self.step_count {
            return None;
        }
        Some(Pos {
            x: self.from.x + self.scale_distance(self.to.x - self.from.x),
            y: self.from.y + self.scale_distance(self.to.y - self.from.y),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_one_cell_per_step_and_excludes_both_ends() {
        let list_cells = |x, y| -> Vec<(i32, i32)> {
            let line = Line::new(Pos { x: 5, y: 7 }, Pos { x, y });
            line.map(|pos| (pos.x, pos.y)).collect()
        };
        assert_eq!(list_cells(9, 5), [(6, 6), (7, 6), (8, 5)]);
        assert_eq!(list_cells(8, 8), [(6, 7), (7, 8)]);
        assert_eq!(list_cells(4, 4), [(5, 6), (4, 5)]);
    }
}
