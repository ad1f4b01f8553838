//! Headquarters, which owns every ship and pilot and updates them in each timestep.

use crate::mission::Route;
use crate::pilot::{Mode, Pilot};
use crate::pos::Pos;
use crate::ship::{Command, Ship};
use crate::timestep::TIMESTEP;

/// A ship and its pilot, which are created together and removed together.
pub struct Craft {
    pub ship: Ship,
    pub pilot: Pilot,
}

impl Craft {
    fn for_route(route: Route) -> Craft {
        Craft {
            ship: Ship::for_route(&route),
            pilot: Pilot::new(route),
        }
    }

    fn for_player(pos: Pos) -> Craft {
        Craft {
            ship: Ship::for_player(pos),
            pilot: Pilot::inactive(),
        }
    }
}

pub struct Headquarters {
    player: Craft,
    others: Vec<Craft>,
    finished_count: usize,
}

impl Headquarters {
    pub fn new(player: Pos, routes: Vec<Route>) -> Headquarters {
        Headquarters {
            player: Craft::for_player(player),
            others: routes.into_iter().map(Craft::for_route).collect(),
            finished_count: 0,
        }
    }

    pub fn player_ship(&self) -> &Ship {
        &self.player.ship
    }

    /// Every craft that is still flying, except the player's.
    pub fn others(&self) -> &[Craft] {
        &self.others
    }

    pub fn finished_count(&self) -> usize {
        self.finished_count
    }

    /// Whether `update` would change nothing.
    pub fn is_idle(&self) -> bool {
        self.others.is_empty() && self.player.ship.is_idle()
    }

    /// Gives `command` to the player's ship, which executes it at once if it is ready.
    pub fn command_player(&mut self, command: Command) {
        self.player.ship.push_command(command);
        self.player.ship.execute_commands();
    }

    /// Advances the game by one `TIMESTEP`.
    pub fn update(&mut self) {
        for craft in self.others.iter_mut().chain([&mut self.player]) {
            craft.ship.advance_time(TIMESTEP);
            craft.pilot.steer(&mut craft.ship);
            craft.ship.execute_commands();
        }
        self.remove_finished();
    }

    /// Removes each craft whose pilot has finished, and adds their number to `finished_count`.
    fn remove_finished(&mut self) {
        let count_before = self.others.len();
        self.others
            .retain(|craft| craft.pilot.mode() != Mode::Finished);
        self.finished_count += count_before - self.others.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headquarters_is_idle_once_no_ship_is_flying() {
        let route = Route {
            slot: 0,
            ship_type: 0,
            waypoints: vec![Pos::new(1, 0), Pos::new(2, 0)],
        };
        let mut headquarters = Headquarters::new(Pos::new(0, 0), vec![route]);
        for _ in 0..21 {
            assert!(!headquarters.is_idle());
            headquarters.update();
        }
        assert!(headquarters.is_idle());
    }
}
