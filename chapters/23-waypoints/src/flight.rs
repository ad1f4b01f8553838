//! The flight: passes keys and time from the engine to headquarters.

use crate::flight_screen;
use crate::headquarters::Headquarters;
use crate::pos::Direction;
use crate::setup::Setup;
use crate::ship::Command;
use crate::timestep::FixedTimestep;
use engine::{Error, Frame, Game, Key, Start};
use std::time::Duration;

pub struct Flight {
    setup: Setup,
    headquarters: Headquarters,
    timestep: FixedTimestep,
    shows_whole_map: bool,
}

impl Flight {
    pub fn new(start: Start) -> Result<Flight, Error> {
        let setup = Setup::new(&start)?;
        Ok(Flight {
            headquarters: create_headquarters(&setup),
            setup,
            timestep: FixedTimestep::default(),
            shows_whole_map: false,
        })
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
}

impl Game for Flight {
    fn press(&mut self, key: Key) {
        match key {
            Key::Letter('m') => self.shows_whole_map = !self.shows_whole_map,
            Key::Enter => self.headquarters = create_headquarters(&self.setup),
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
        flight_screen::draw(&self.headquarters, &self.setup.map, self.shows_whole_map)
    }
}

fn create_headquarters(setup: &Setup) -> Headquarters {
    Headquarters::new(setup.player, setup.briefing.mission.routes())
}
