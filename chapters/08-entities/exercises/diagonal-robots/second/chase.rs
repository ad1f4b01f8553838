use crate::map::{Map, Tile};
use crate::pos::Pos;
use crate::rng::GameRng;
use crate::robots::{DIAGONAL_ROBOT, EntityId, Robots};

/// Gives the robot `id` its move, unless it has had it. A robot in its way moves first.
fn move_robot(map: &mut Map, robots: &mut Robots, id: EntityId, player: Pos, rng: &mut GameRng) {
    let robot = robots.get(id);
    if robot.has_moved {
        return;
    }
    robots.mark_moved(id);
    let mut target = robot.pos;
    if robot.glyph == DIAGONAL_ROBOT {
        target.x += (player.x - target.x).signum();
        target.y += (player.y - target.y).signum();
    } else {
        target = step_toward(robot.pos, player, rng);
    }
    if let Some(other_id) = robots.find_at(target) {
        move_robot(map, robots, other_id, player, rng);
    }
    let outcome = decide_outcome(map, robots, target);
    apply_outcome(map, robots, id, outcome);
}
