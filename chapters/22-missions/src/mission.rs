//! A mission as its file stores it, and the routes that it contains.

use crate::pos::Pos;
use std::ops::Range;

pub const SLOT_COUNT: usize = 20;
/// The size in bytes of the x table, and of the y table.
pub const TABLE_SIZE: usize = 10_000;
pub const MAX_SHIP_TYPE: u8 = 8;
/// The type that is written for an empty slot.
pub const NO_SHIP: u8 = 0xFF;
/// The distance in bytes from the start of one slot to the start of the next, in either table.
const SLOT_STRIDE: usize = 501;
const MAX_WAYPOINTS: usize = 500;

/// Keeps the unused bytes of the tables too, so that converting a file loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Mission {
    /// One ship type for each slot.
    types: Vec<u8>,
    xs: Vec<u8>,
    ys: Vec<u8>,
}

/// One ship of a mission. It has at least one waypoint, and starts on the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub slot: usize,
    pub ship_type: u8,
    pub waypoints: Vec<Pos>,
}

impl Mission {
    pub fn empty() -> Mission {
        Mission::from_tables(&[NO_SHIP; SLOT_COUNT], &[0; TABLE_SIZE], &[0; TABLE_SIZE])
    }

    /// Copies the three tables. Panics if one of them has the wrong length.
    pub fn from_tables(types: &[u8], xs: &[u8], ys: &[u8]) -> Mission {
        assert_eq!(types.len(), SLOT_COUNT);
        assert_eq!((xs.len(), ys.len()), (TABLE_SIZE, TABLE_SIZE));
        Mission {
            types: types.to_vec(),
            xs: xs.to_vec(),
            ys: ys.to_vec(),
        }
    }

    /// The types, the x table and the y table.
    pub fn tables(&self) -> [&[u8]; 3] {
        [&self.types, &self.xs, &self.ys]
    }

    /// Sets the type of `slot`, and writes `waypoints` from the start of the slot.
    pub fn write_slot(&mut self, slot: usize, ship_type: u8, waypoints: &[(u8, u8)]) {
        self.types[slot] = ship_type;
        for (offset, &(x, y)) in slot_range(slot).zip(waypoints) {
            self.xs[offset] = x;
            self.ys[offset] = y;
        }
    }

    /// A route for each slot that has a valid ship type and at least one waypoint, in slot order.
    pub fn routes(&self) -> Vec<Route> {
        let mut routes = Vec::new();
        for (slot, &ship_type) in self.types.iter().enumerate() {
            let waypoints = self.read_waypoints(slot);
            if ship_type <= MAX_SHIP_TYPE && !waypoints.is_empty() {
                routes.push(Route {
                    slot,
                    ship_type,
                    waypoints,
                });
            }
        }
        routes
    }

    /// The waypoints of `slot`. They end before the first (0, 0), or at the end of the slot.
    fn read_waypoints(&self, slot: usize) -> Vec<Pos> {
        let xs = &self.xs[slot_range(slot)];
        let ys = &self.ys[slot_range(slot)];
        xs.iter()
            .zip(ys)
            .take_while(|&(&x, &y)| (x, y) != (0, 0))
            .map(|(&x, &y)| Pos::new(x.into(), y.into()))
            .collect()
    }
}

impl Route {
    /// The digit that shows this route's ship.
    pub fn glyph(&self) -> char {
        char::from(b'0' + self.ship_type)
    }
}

/// The offsets of the waypoints of `slot`, in either table. The last slot is shorter.
pub fn slot_range(slot: usize) -> Range<usize> {
    let start = slot * SLOT_STRIDE;
    start..TABLE_SIZE.min(start + MAX_WAYPOINTS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn last_slot_ends_with_the_table() {
        assert_eq!(slot_range(1), 501..1001);
        assert_eq!(slot_range(19), 9519..10_000);
    }

    #[test]
    fn coordinates_are_unsigned() {
        let mut mission = Mission::empty();
        mission.write_slot(0, 3, &[(128, 255)]);
        assert_eq!(mission.routes()[0].waypoints, [Pos::new(128, 255)]);
    }
}
