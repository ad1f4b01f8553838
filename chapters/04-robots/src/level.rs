//! Makes the map of a new game.

use crate::dice::Dice;
use crate::map::Map;
use crate::robots::ROBOT;
use crate::room::{ROCK, build_room};
use crate::scatter::scatter;

const ROCKS: usize = 40;
const ROBOTS: usize = 10;

pub fn random_level(dice: &mut Dice) -> Map {
    let mut map = Map::new(build_room());
    scatter(&mut map, ROCK, ROCKS, dice);
    scatter(&mut map, ROBOT, ROBOTS, dice);
    map
}
