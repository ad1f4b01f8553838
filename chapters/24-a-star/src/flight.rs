//! The flight: passes keys and time from the engine to headquarters, one mission after another.

use crate::briefing::{BUILT_IN_MISSIONS, Briefing};
use crate::flight_screen;
use crate::headquarters::Headquarters;
use crate::map::Map;
use crate::pos::{Direction, Pos};
use crate::setup::Setup;
use crate::ship::Command;
use crate::timestep::FixedTimestep;
use engine::{Frame, Game, Key, State};
use std::time::Duration;

pub struct Flight {
    setup: Setup,
    headquarters: Headquarters,
    timestep: FixedTimestep,
    shows_whole_map: bool,
}

impl Flight {
    pub fn new(setup: Setup) -> Flight {
        Flight {
            headquarters: Headquarters::new(&setup),
            setup,
            timestep: FixedTimestep::default(),
            shows_whole_map: false,
        }
    }

    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    pub fn player_pos(&self) -> Pos {
        self.headquarters.player_ship().pos()
    }

    /// If a building is in the way, the ship only turns.
    fn steer_player(&mut self, direction: Direction) {
        let target = self
            .headquarters
            .player_ship()
            .destination()
            .step(direction);
        let command = if self.setup.map.is_open(target) {
            Command::Move(direction)
        } else {
            Command::Turn(direction)
        };
        self.headquarters.command_player(command);
    }

    /// After a win, starts the next built-in mission. Otherwise starts the same mission again.
    fn start_mission(&mut self, state: State) {
        if state == State::Won
            && let Some(briefing) = load_next_mission(&self.setup.briefing.name)
        {
            self.setup.briefing = briefing;
        }
        self.headquarters = Headquarters::new(&self.setup);
    }
}

impl Game for Flight {
    fn press(&mut self, key: Key) {
        let state = self.headquarters.score().state();
        match key {
            Key::Letter('m') => self.shows_whole_map = !self.shows_whole_map,
            Key::Enter => self.start_mission(state),
            _ if state != State::Playing => {}
            Key::Wait => self.headquarters.command_player(Command::Fire),
            _ if let Some(direction) = Direction::from_key(key) => self.steer_player(direction),
            _ => {}
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        for _ in 0..self.timestep.advance(elapsed) {
            if self.headquarters.is_idle() {
                break;
            }
            self.headquarters.update();
        }
    }

    fn draw(&self) -> Frame {
        flight_screen::draw(&self.headquarters, &self.setup, self.shows_whole_map)
    }
}

/// The built-in mission that follows the one called `name`, if there is one.
fn load_next_mission(name: &str) -> Option<Briefing> {
    let index = BUILT_IN_MISSIONS.iter().position(|(key, _)| *key == name)?;
    let (next_name, _) = BUILT_IN_MISSIONS.get(index + 1)?;
    Briefing::load(next_name, None).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::Start;

    /// The number of ships in the mission that follows `name`, and whether it is at night.
    fn describe_next_mission(name: &str, state: State) -> (usize, bool) {
        let start = Start {
            options: [("mission".to_string(), name.to_string())].into(),
            ..Start::default()
        };
        let mut flight = Flight::new(Setup::new(&start).unwrap());
        flight.start_mission(state);
        (
            flight.headquarters.others().len(),
            flight.setup.briefing.is_night,
        )
    }

    #[test]
    fn only_a_win_leads_to_the_next_mission() {
        assert_eq!(
            describe_next_mission("training", State::Playing),
            (2, false)
        );
        assert_eq!(describe_next_mission("training", State::Won), (6, false));
        assert_eq!(describe_next_mission("convoy", State::Won), (8, true));
        assert_eq!(describe_next_mission("night-raid", State::Won), (8, true));
    }
}
