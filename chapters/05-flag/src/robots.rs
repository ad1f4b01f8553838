//! The robots, and how they chase the player.

use crate::map::Map;
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::room::FLOOR;

pub const ROBOT: char = 'r';
/// A robot that has had its move in this turn.
const MOVED_ROBOT: char = 'R';

/// Gives every robot exactly one step toward `player`.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    move_and_flag(map, player, rng);
    map.replace_all(MOVED_ROBOT, ROBOT);
}

/// The first pass: moves each robot in reading order, and leaves it as a `MOVED_ROBOT`.
fn move_and_flag(map: &mut Map, player: Pos, rng: &mut GameRng) {
    for pos in map.positions() {
        if map.get(pos) == ROBOT {
            move_robot(map, pos, player, rng);
        }
    }
}

/// Gives the robot at `pos` its move, and flags it. An unflagged robot in its way moves first.
fn move_robot(map: &mut Map, pos: Pos, player: Pos, rng: &mut GameRng) {
    let target = step_toward(pos, player, rng);
    if map.get(target) == ROBOT {
        // That robot is closer to the player, so the recursion never returns to this one.
        move_robot(map, target, player, rng);
    }
    if map.get(target) == FLOOR && target != player {
        map.set(pos, FLOOR);
        map.set(target, MOVED_ROBOT);
    } else {
        map.set(pos, MOVED_ROBOT);
    }
}

/// Returns the position one step from `from` toward `goal`.
///
/// If both axes lead closer, one `random_bool` chooses: `true` is the horizontal step.
fn step_toward(from: Pos, goal: Pos, rng: &mut GameRng) -> Pos {
    let dx = (goal.x - from.x).signum();
    let dy = (goal.y - from.y).signum();
    let is_horizontal = if dx != 0 && dy != 0 {
        rng.random_bool()
    } else {
        dx != 0
    };
    let mut target = from;
    if is_horizontal {
        target.x += dx;
    } else {
        target.y += dy;
    }
    target
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_robot_is_flagged_between_the_passes() {
        let mut map = Map::new(vec!["#r...@..#r#".chars().collect()]);
        let player = map.take_player();
        move_and_flag(&mut map, player, &mut GameRng::new(0));
        let row: String = map.to_rows()[0].iter().collect();
        assert_eq!(row, "#.R.....#R#");
    }
}
