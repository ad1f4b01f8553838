use crate::map::{Map, Tile};
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::robots::{DIAGONAL_ROBOT, ROBOT, Robot, Robots};
use crate::room::build_room;

/// Splits the glyphs in `rows` into tiles, robots and the player, who defaults to the center.
pub fn parse_level(rows: &[Vec<char>]) -> Level {
    let map = Map::new(rows);
    let mut robots = Vec::new();
    let mut player = map.center();
    for (pos, glyph) in map.positions().into_iter().zip(rows.concat()) {
        match glyph {
            ROBOT | DIAGONAL_ROBOT => {
                let mut robot = Robot::new(pos);
                robot.glyph = glyph;
                robots.push(robot);
            }
            PLAYER => player = pos,
            _ => {}
        }
    }
    Level {
        map,
        robots,
        player,
    }
}
