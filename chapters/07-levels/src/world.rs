//! Everything that the game has to remember.

use crate::dice::Dice;
use crate::level::random_level;
use crate::map::Map;
use crate::pos::Pos;
use engine::{Start, State};

const FIRST_LEVEL: usize = 1;

pub struct World {
    pub map: Map,
    /// Kept beside the map, so that the map still knows what the player stands on.
    pub player: Pos,
    pub dice: Dice,
    pub state: State,
    pub level: usize,
    pub score: usize,
}

impl World {
    pub fn new(start: Start) -> World {
        let mut dice = Dice::new(start.seed);
        let mut map = match start.map {
            Some(rows) => Map::new(rows),
            None => random_level(FIRST_LEVEL, &mut dice),
        };
        let player = map.take_player();
        World {
            map,
            player,
            dice,
            state: State::Playing,
            level: FIRST_LEVEL,
            score: 0,
        }
    }

    pub fn next_level(&mut self) {
        self.level += 1;
        self.map = random_level(self.level, &mut self.dice);
        self.player = self.map.middle();
        self.state = State::Playing;
    }
}
