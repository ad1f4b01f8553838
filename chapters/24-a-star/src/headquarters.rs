//! Headquarters, which owns every ship, pilot and shot, updates them, and keeps the score.

use crate::map::Map;
use crate::mission::Route;
use crate::mode::{Event, Mode};
use crate::paths::Pathfinder;
use crate::pilot::Pilot;
use crate::pos::Pos;
use crate::setup::Setup;
use crate::ship::{Command, Ship};
use crate::shots::Shots;
use crate::sight::Surroundings;
use crate::timestep::TIMESTEP;
use engine::State;

/// The number of hits that destroy the player's ship.
const FULL_SHIELD: u32 = 5;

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

#[derive(Clone, Copy)]
pub struct Score {
    pub kills: usize,
    /// The number of kills that wins the mission.
    pub quota: usize,
    pub shield: u32,
}

impl Score {
    /// The quota is half of `ship_count`, rounded up.
    fn new(ship_count: usize) -> Score {
        Score {
            kills: 0,
            quota: ship_count.div_ceil(2),
            shield: FULL_SHIELD,
        }
    }

    /// A mission without ships is never won.
    pub fn state(self) -> State {
        if self.shield == 0 {
            State::Dead
        } else if self.quota > 0 && self.kills >= self.quota {
            State::Won
        } else {
            State::Playing
        }
    }
}

pub struct Headquarters {
    map: Map,
    is_night: bool,
    pathfinder: Pathfinder,
    player: Craft,
    others: Vec<Craft>,
    finished_count: usize,
    shots: Shots,
    score: Score,
}

impl Headquarters {
    pub fn new(setup: &Setup) -> Headquarters {
        let routes = setup.briefing.mission.routes();
        Headquarters {
            map: setup.map.clone(),
            is_night: setup.briefing.is_night,
            pathfinder: Pathfinder::new(&setup.map),
            score: Score::new(routes.len()),
            player: Craft::for_player(setup.player),
            others: routes.into_iter().map(Craft::for_route).collect(),
            finished_count: 0,
            shots: Shots::default(),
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

    pub fn shots(&self) -> &Shots {
        &self.shots
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether enough ships are left for the player to reach the quota.
    pub fn is_quota_reachable(&self) -> bool {
        self.score.kills + self.others.len() >= self.score.quota
    }

    /// Whether `update` would change nothing.
    pub fn is_idle(&self) -> bool {
        self.shots.is_idle() && self.others.is_empty() && self.player.ship.is_idle()
    }

    /// Gives `command` to the player's ship, which executes it at once if it is ready.
    pub fn command_player(&mut self, command: Command) {
        self.player.ship.push_command(command);
        if let Some(shot) = self.player.ship.execute_commands() {
            self.shots.add(shot);
        }
    }

    /// Advances the game by one `TIMESTEP`. Hits are resolved twice, so that a ship and a shot
    /// cannot swap tiles without a hit.
    pub fn update(&mut self) {
        self.update_crafts();
        self.resolve_hits();
        self.shots.update(&self.map);
        self.resolve_hits();
        let is_finished = |craft: &mut Craft| craft.pilot.mode() == Mode::Finished;
        self.finished_count += self.others.extract_if(.., is_finished).count();
    }

    fn update_crafts(&mut self) {
        let is_playing = self.score.state() == State::Playing;
        let mut surroundings = Surroundings {
            map: &self.map,
            pathfinder: &mut self.pathfinder,
            player: is_playing.then_some(self.player.ship.pos()),
            is_night: self.is_night,
        };
        for craft in &mut self.others {
            craft.pilot.handle_event(Event::Launched);
        }
        for craft in self.others.iter_mut().chain([&mut self.player]) {
            craft.ship.advance_time(TIMESTEP);
            craft.pilot.update(&mut craft.ship, &mut surroundings);
            if let Some(shot) = craft.ship.execute_commands() {
                self.shots.add(shot);
            }
        }
    }

    /// No hit counts once the player is dead or has won.
    fn resolve_hits(&mut self) {
        if self.score.state() != State::Playing {
            return;
        }
        let mut is_hit = |ship: &Ship| self.shots.explode_at(ship.pos(), ship.side());
        self.score.kills += self
            .others
            .extract_if(.., |craft| is_hit(&craft.ship))
            .count();
        if is_hit(&self.player.ship) {
            self.score.shield -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::Start;

    #[test]
    fn headquarters_is_idle_once_no_ship_is_flying() {
        let start = Start {
            map: Some(vec![vec!['@', '0', 'a']]),
            ..Start::default()
        };
        let mut headquarters = Headquarters::new(&Setup::new(&start).unwrap());
        for _ in 0..21 {
            assert!(!headquarters.is_idle());
            headquarters.update();
        }
        assert!(headquarters.is_idle());
    }
}
