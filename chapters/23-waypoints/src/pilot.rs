//! A pilot, which flies a route by giving commands to its ship.

use crate::mission::Route;
use crate::pos::{Direction, Pos};
use crate::ship::{Command, Ship};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Inactive,
    Move,
    Finished,
}

pub struct Pilot {
    mode: Mode,
    itinerary: Itinerary,
}

impl Pilot {
    pub fn new(route: Route) -> Pilot {
        Pilot {
            mode: Mode::Move,
            itinerary: Itinerary::new(route.waypoints),
        }
    }

    /// Creates the pilot of the player's ship, which gives no commands.
    pub fn inactive() -> Pilot {
        Pilot {
            mode: Mode::Inactive,
            itinerary: Itinerary::new(Vec::new()),
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn remaining_waypoints(&self) -> &[Pos] {
        &self.itinerary.waypoints[self.itinerary.next_index..]
    }

    /// In the mode `Move`, gives an idle `ship` its next step, or finishes at the end of the route.
    pub fn steer(&mut self, ship: &mut Ship) {
        if self.mode != Mode::Move || !ship.is_idle() {
            return;
        }
        match self.itinerary.next_direction(ship.pos()) {
            Some(direction) => ship.push_command(Command::Move(direction)),
            None => self.mode = Mode::Finished,
        }
    }
}

/// The waypoints of a route, and the pilot's progress through them.
struct Itinerary {
    waypoints: Vec<Pos>,
    /// The index of the first waypoint that has not been reached.
    next_index: usize,
}

impl Itinerary {
    fn new(waypoints: Vec<Pos>) -> Itinerary {
        Itinerary {
            waypoints,
            next_index: 0,
        }
    }

    /// Skips the next waypoints while they equal `pos`, and returns the direction to the one after
    /// them. Returns `None` at the end of the route.
    fn next_direction(&mut self, pos: Pos) -> Option<Direction> {
        while *self.waypoints.get(self.next_index)? == pos {
            self.next_index += 1;
        }
        Some(pos.direction_to(self.waypoints[self.next_index]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeated_waypoints_are_all_skipped() {
        let (start, end) = (Pos::new(1, 1), Pos::new(3, 1));
        let mut itinerary = Itinerary::new(vec![start, start, start, end]);
        assert_eq!(itinerary.next_direction(start), Some(Direction::RIGHT));
        assert_eq!(itinerary.next_direction(end), None);
    }
}
