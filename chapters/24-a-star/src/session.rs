//! The game session, which switches between the flight and the search view. The hidden one pauses.

use crate::flight::Flight;
use crate::map::{describe_location, find_glyphs};
use crate::pos::Pos;
use crate::search_view::{GOAL_GLYPH, SearchView};
use crate::setup::Setup;
use engine::{Error, Frame, Game, Key, Start};
use std::time::Duration;

/// The glyphs that a typed map may contain.
pub const LEGEND: &str = "#.@012345678abcdefG";

pub struct GameSession {
    flight: Flight,
    search_view: Option<SearchView>,
    /// The position of the `G`, if the game started from a typed map that has one.
    typed_goal: Option<Pos>,
    seed: u64,
}

impl GameSession {
    pub fn new(start: Start) -> Result<GameSession, Error> {
        let mut setup = Setup::new(&start)?;
        setup.briefing.is_night |= start.option("night").is_some();
        let mut session = GameSession {
            flight: Flight::new(setup),
            search_view: None,
            typed_goal: find_goal(start.map.as_deref().unwrap_or_default())?,
            seed: start.seed,
        };
        if start.option("search").is_some() {
            session.switch_view();
        }
        Ok(session)
    }

    fn switch_view(&mut self) {
        let (map, start) = (self.flight.map(), self.flight.player_pos());
        self.search_view = match self.search_view {
            Some(_) => None,
            None => Some(SearchView::new(map, start, self.typed_goal)),
        };
    }

    fn active_view(&mut self) -> &mut dyn Game {
        match &mut self.search_view {
            Some(search_view) => search_view,
            None => &mut self.flight,
        }
    }
}

impl Game for GameSession {
    fn press(&mut self, key: Key) {
        match key {
            Key::Tab => self.switch_view(),
            _ => self.active_view().press(key),
        }
    }

    fn tick(&mut self, elapsed: Duration) {
        self.active_view().tick(elapsed);
    }

    fn click(&mut self, x: i32, y: i32) {
        self.active_view().click(x, y);
    }

    fn draw(&self) -> Frame {
        let mut frame = match &self.search_view {
            Some(search_view) => search_view.draw(),
            None => self.flight.draw(),
        };
        frame.show_seed(self.seed);
        frame
    }
}

fn find_goal(rows: &[Vec<char>]) -> Result<Option<Pos>, Error> {
    match find_glyphs(rows, &[GOAL_GLYPH])[..] {
        [] => Ok(None),
        [(_, goal)] => Ok(Some(goal)),
        [_, (_, second), ..] => Err(Error::new("a second goal `G`").at(describe_location(second))),
    }
}
