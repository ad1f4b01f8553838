//! The robots, and how they chase the player.

use crate::map::Map;
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::room::FLOOR;

pub const ROBOT: char = 'r';

/// Scans the map in reading order, and moves each robot that it finds toward `player`.
///
/// This has a bug, which the next lesson fixes: a robot that steps right or down arrives in a
/// cell that the scan has not reached yet, and moves again.
pub fn move_robots(map: &mut Map, player: Pos, rng: &mut GameRng) {
    for pos in map.positions() {
        if map.get(pos) == ROBOT {
            move_robot(map, pos, player, rng);
        }
    }
}

/// Moves the robot at `pos` one step toward `player`, if that cell is floor without the player.
fn move_robot(map: &mut Map, pos: Pos, player: Pos, rng: &mut GameRng) {
    let target = step_toward(pos, player, rng);
    if map.get(target) == FLOOR && target != player {
        map.set(pos, FLOOR);
        map.set(target, ROBOT);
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
