//! A pilot: what it does in each mode, and when it looks for the player.

use crate::mission::Route;
use crate::mode::{Event, Mode};
use crate::pos::{Direction, Pos};
use crate::ship::{Command, Ship};
use crate::sight::Surroundings;
use crate::timestep::TIMESTEP;
use std::collections::VecDeque;
use std::time::Duration;

/// The time between two scans for the player, in slot 0. Each later slot adds one timestep, so
/// that the pilots do not all scan at once.
const BASE_SCAN_INTERVAL: Duration = Duration::from_millis(500);

pub struct Pilot {
    mode: Mode,
    itinerary: Itinerary,
    /// The tiles to fly to while the pilot is off its route.
    path: VecDeque<Pos>,
    /// The tile at which the pilot left its route.
    return_pos: Option<Pos>,
    scan_interval: Duration,
    time_since_scan: Duration,
}

impl Pilot {
    /// The pilot is inactive until it gets `Event::Launched`.
    pub fn new(route: Route) -> Pilot {
        Pilot {
            itinerary: Itinerary::new(route.waypoints),
            scan_interval: BASE_SCAN_INTERVAL + TIMESTEP * route.slot as u32,
            ..Pilot::inactive()
        }
    }

    /// Creates the pilot of the player's ship, which gives no commands.
    pub fn inactive() -> Pilot {
        Pilot {
            mode: Mode::Inactive,
            itinerary: Itinerary::new(Vec::new()),
            path: VecDeque::new(),
            return_pos: None,
            scan_interval: BASE_SCAN_INTERVAL,
            time_since_scan: Duration::ZERO,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn remaining_waypoints(&self) -> &[Pos] {
        &self.itinerary.waypoints[self.itinerary.next_index..]
    }

    pub fn path(&self) -> &VecDeque<Pos> {
        &self.path
    }

    pub fn handle_event(&mut self, event: Event) {
        self.mode = self.mode.apply_event(event);
    }

    /// Advances the pilot by one `TIMESTEP`.
    pub fn update(&mut self, ship: &mut Ship, surroundings: &mut Surroundings) {
        self.time_since_scan += TIMESTEP;
        if self.mode != Mode::Inactive && self.time_since_scan >= self.scan_interval {
            self.time_since_scan = Duration::ZERO;
            self.scan(ship, surroundings);
        }
        if ship.is_idle() {
            self.steer(ship);
        }
    }

    /// Looks for the player, changes the mode, and plans the path for the new mode.
    fn scan(&mut self, ship: &mut Ship, surroundings: &mut Surroundings) {
        if self.mode == Mode::Move {
            self.return_pos = Some(ship.pos());
        }
        let (event, mut path_to_player) = surroundings.find_player(ship.pos());
        self.handle_event(event);
        // Without its last tile, the path ends beside the player.
        let player = path_to_player.pop();
        let path = match (self.mode, player, self.return_pos) {
            (Mode::Hunt, _, _) => Some(path_to_player),
            (Mode::PathSeek, _, Some(goal)) => surroundings.pathfinder.find_path(ship.pos(), goal),
            (Mode::Fire, Some(player), _) => {
                fire_at(ship, player);
                None
            }
            _ => None,
        };
        self.path = path.unwrap_or_default().into();
        // The ship is already on the first tile.
        self.path.pop_front();
    }

    fn steer(&mut self, ship: &mut Ship) {
        match (self.mode, self.path.pop_front()) {
            (Mode::Move, _) => match self.itinerary.next_direction(ship.pos()) {
                Some(direction) => ship.push_command(Command::Move(direction)),
                None => self.handle_event(Event::RouteEnded),
            },
            (_, Some(next)) => ship.push_command(Command::Move(ship.pos().direction_to(next))),
            (Mode::PathSeek, None) => self.handle_event(Event::BackOnRoute),
            (_, None) => {}
        }
    }
}

fn fire_at(ship: &mut Ship, target: Pos) {
    if target != ship.pos() {
        ship.push_command(Command::Turn(ship.pos().direction_to(target)));
    }
    ship.push_command(Command::Fire);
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
