//! The robots, and how they chase the player.

use crate::map::Map;
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::room::{FLOOR, ROCK};

pub const ROBOT: char = 'r';
/// A robot that has had its move in this turn.
const MOVED_ROBOT: char = 'R';

/// The result of one robot's move.
enum MoveOutcome {
    /// The robot lives, and ends its move at this position.
    Survived(Pos),
    /// The robot dies on a rock, and the rock stays.
    HitRock,
    /// The robot and the one at this position both die. Their wreck is a rock.
    Collided(Pos),
}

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

/// Gives the robot at `pos` its move. An unflagged robot in its way moves first.
fn move_robot(map: &mut Map, pos: Pos, player: Pos, rng: &mut GameRng) {
    let target = step_toward(pos, player, rng);
    if map.get(target) == ROBOT {
        // That robot is closer to the player, so the recursion never returns to this one.
        move_robot(map, target, player, rng);
    }
    let outcome = decide_outcome(map, pos, target);
    apply_outcome(map, pos, outcome);
}

/// Returns what happens to the robot at `pos` when it tries to enter `target`.
fn decide_outcome(map: &Map, pos: Pos, target: Pos) -> MoveOutcome {
    match map.get(target) {
        FLOOR => MoveOutcome::Survived(target),
        ROCK => MoveOutcome::HitRock,
        MOVED_ROBOT => MoveOutcome::Collided(target),
        _ => MoveOutcome::Survived(pos),
    }
}

/// Removes the robot from `pos`, and writes the flagged robot or the wreck that `outcome` leaves.
fn apply_outcome(map: &mut Map, pos: Pos, outcome: MoveOutcome) {
    map.set(pos, FLOOR);
    match outcome {
        MoveOutcome::Survived(end) => map.set(end, MOVED_ROBOT),
        MoveOutcome::HitRock => {}
        MoveOutcome::Collided(end) => map.set(end, ROCK),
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
