//! How the robots chase the player, and what happens when they crash.

use crate::map::{Map, Tile};
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::robots::{EntityId, Robots};

/// The result of one robot's move.
enum MoveOutcome {
    /// The robot enters the cell at this position.
    Moved(Pos),
    /// A wall stops the robot.
    Blocked,
    /// The robot dies on a rock, and the rock stays.
    HitRock,
    /// The robot and the one with this id both die. Their wreck is a rock.
    Collided(EntityId),
}

/// Gives every robot exactly one step toward `player`.
pub fn move_robots(map: &mut Map, robots: &mut Robots, player: Pos, rng: &mut GameRng) {
    for id in robots.ids() {
        move_robot(map, robots, id, player, rng);
    }
    robots.prepare_turn();
}

/// Gives the robot `id` its move, unless it has had it. A robot in its way moves first.
fn move_robot(map: &mut Map, robots: &mut Robots, id: EntityId, player: Pos, rng: &mut GameRng) {
    let robot = robots.get(id);
    if robot.has_moved {
        return;
    }
    robots.mark_moved(id);
    let target = step_toward(robot.pos, player, rng);
    if let Some(other_id) = robots.find_at(target) {
        move_robot(map, robots, other_id, player, rng);
    }
    let outcome = decide_outcome(map, robots, target);
    apply_outcome(map, robots, id, outcome);
}

/// Returns what happens to a robot that tries to enter `target`.
fn decide_outcome(map: &Map, robots: &Robots, target: Pos) -> MoveOutcome {
    match (map.get(target), robots.find_at(target)) {
        (Tile::Wall, _) => MoveOutcome::Blocked,
        (Tile::Rock, _) => MoveOutcome::HitRock,
        (Tile::Floor, None) => MoveOutcome::Moved(target),
        (Tile::Floor, Some(other_id)) => MoveOutcome::Collided(other_id),
    }
}

/// Moves or destroys the robot `id`, as `outcome` says.
fn apply_outcome(map: &mut Map, robots: &mut Robots, id: EntityId, outcome: MoveOutcome) {
    match outcome {
        MoveOutcome::Moved(target) => robots.move_to(id, target),
        MoveOutcome::Blocked => {}
        MoveOutcome::HitRock => robots.destroy(id),
        MoveOutcome::Collided(other_id) => {
            map.set(robots.get(other_id).pos, Tile::Rock);
            robots.destroy(id);
            robots.destroy(other_id);
        }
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
