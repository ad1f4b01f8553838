//! What a game starts with: a map, the player's position and a mission.

use crate::briefing::{self, Briefing};
use crate::formats::{self, CITY_SIDE};
use crate::map::{Map, PLAYER_GLYPH, Tile, describe_location, find_glyphs};
use crate::plan::Plan;
use crate::pos::Pos;
use engine::map::TypedMap;
use engine::{Error, Start};
use std::path::Path;

pub const BUILT_IN_CITY: &str = include_str!("city.txt");
const DEFAULT_MISSION: &str = "rush-hour";
/// The player's position in the city of the 1994 game.
const ORIGINAL_START: Pos = Pos::new(107, 109);

/// On a typed map, a digit is a ship of that type.
const SHIP_GLYPHS: [char; 9] = ['0', '1', '2', '3', '4', '5', '6', '7', '8'];
/// On a typed map, every ship flies to these letters in alphabetical order.
const WAYPOINT_GLYPHS: [char; 6] = ['a', 'b', 'c', 'd', 'e', 'f'];

#[derive(Clone)]
pub struct Setup {
    pub map: Map,
    pub player: Pos,
    pub briefing: Briefing,
}

impl Setup {
    pub fn new(start: &Start) -> Result<Setup, Error> {
        let briefing = Briefing::from_options(&start.options)?;
        match (&start.map, start.option("city")) {
            (Some(_), Some(_)) => Err(Error::new("give --map or --city, not both")),
            (Some(rows), None) => Setup::from_typed_map(rows, briefing),
            (None, Some(path)) => Ok(Setup {
                map: load_city(Path::new(path)).map_err(|error| error.at(path))?,
                player: ORIGINAL_START,
                briefing: briefing.unwrap_or_else(|| Briefing::from_plan("none", Plan::empty())),
            }),
            (None, None) => match briefing {
                Some(briefing) => Setup::in_built_in_city(briefing),
                None => Setup::in_built_in_city(Briefing::load(DEFAULT_MISSION, None)?),
            },
        }
    }

    /// A mission that does not fit in the built-in city gets a larger map without buildings.
    fn in_built_in_city(briefing: Briefing) -> Result<Setup, Error> {
        let rows = TypedMap::new(BUILT_IN_CITY.to_string())
            .parse("#.@")
            .map_err(|error| error.at("city.txt"))?;
        let routes = briefing.mission.routes();
        let mut setup = Setup::from_typed_map(&rows, Some(briefing))?;
        let mut waypoints = routes.iter().flat_map(|route| &route.waypoints);
        if !waypoints.all(|&pos| setup.map.contains(pos)) {
            setup.map = Map::filled(CITY_SIDE, CITY_SIDE, Tile::Street);
            setup.player = ORIGINAL_START;
        }
        Ok(setup)
    }

    /// Without a `briefing`, the mission is made from the ships and letters in `rows`.
    fn from_typed_map(rows: &[Vec<char>], briefing: Option<Briefing>) -> Result<Setup, Error> {
        let Some((_, player)) = find_glyphs(rows, &[PLAYER_GLYPH]).pop() else {
            return Err(Error::new("the map has no player `@`"));
        };
        let ships = find_glyphs(rows, &SHIP_GLYPHS);
        let briefing = match briefing {
            Some(briefing) if ships.is_empty() => briefing,
            Some(_) => return Err(Error::new("a map with ships on it takes no other mission")),
            None => {
                let letters = find_glyphs(rows, &WAYPOINT_GLYPHS);
                Briefing::from_plan("map", create_plan(&ships, letters)?)
            }
        };
        Ok(Setup {
            map: Map::from_rows(rows),
            player,
            briefing,
        })
    }
}

fn load_city(path: &Path) -> Result<Map, Error> {
    formats::read_city(&briefing::read_file(path)?).map_err(|error| {
        Error::new(format!(
            "{error} (--city takes the game's TD.MAP, and --map a typed map)"
        ))
    })
}

fn create_plan(ships: &[(char, Pos)], mut letters: Vec<(char, Pos)>) -> Result<Plan, Error> {
    letters.sort();
    let mut plan = Plan::empty();
    for &(digit, start) in ships {
        let mut waypoints = vec![encode_waypoint(start)?];
        for &(_, pos) in &letters {
            waypoints.push(encode_waypoint(pos)?);
        }
        plan.add_slot(digit as u8 - b'0', &waypoints)
            .map_err(|error| error.at(describe_location(start)))?;
    }
    Ok(plan)
}

/// Converts `pos` to the two bytes that a mission stores.
fn encode_waypoint(pos: Pos) -> Result<(u8, u8), Error> {
    let message = match (u8::try_from(pos.x), u8::try_from(pos.y)) {
        (Ok(0), Ok(0)) => "no route can use the first tile: (0, 0) ends it",
        (Ok(x), Ok(y)) => return Ok((x, y)),
        _ => "a route must stay in the first 256 rows and columns",
    };
    Err(Error::new(message).at(describe_location(pos)))
}
