//! What a pilot can see: whether the player is near, and whether the line of fire is clear.

use crate::cost::can_step;
use crate::map::Map;
use crate::mode::Event;
use crate::paths::Pathfinder;
use crate::pos::Pos;

/// The longest path, in steps, over which a pilot notices the player by day.
const DAY_SIGHT_RANGE: i32 = 10;
pub const NIGHT_SIGHT_RANGE: i32 = 6;
/// The greatest distance, in steps, at which a pilot fires.
const FIRING_RANGE: i32 = 5;

/// What the pilots borrow from headquarters for one timestep.
pub struct Surroundings<'a> {
    pub map: &'a Map,
    pub pathfinder: &'a mut Pathfinder,
    /// `None` once the player is dead or has won, which ends the hunt.
    pub player: Option<Pos>,
    pub is_night: bool,
}

impl Surroundings<'_> {
    /// The event for a pilot at `from`, and its path to the player, which is empty for `Alone`.
    pub fn find_player(&mut self, from: Pos) -> (Event, Vec<Pos>) {
        let Some(player) = self.player else {
            return (Event::Alone, Vec::new());
        };
        match self.find_path_in_range(from, player) {
            Some(path) if has_line_of_fire(self.map, from, player) => (Event::InLine, path),
            Some(path) => (Event::Near, path),
            None => (Event::Alone, Vec::new()),
        }
    }

    fn find_path_in_range(&mut self, from: Pos, target: Pos) -> Option<Vec<Pos>> {
        let range = if self.is_night {
            NIGHT_SIGHT_RANGE
        } else {
            DAY_SIGHT_RANGE
        };
        // No path is shorter than this distance, so most scans need no search.
        if from.distance_to(target) > range {
            return None;
        }
        let path = self.pathfinder.find_path(from, target)?;
        let step_count = path.len() as i32 - 1;
        (step_count <= range).then_some(path)
    }
}

/// Whether a shot along a row, a column or a diagonal reaches `target` within `FIRING_RANGE`.
fn has_line_of_fire(map: &Map, from: Pos, target: Pos) -> bool {
    let direction = from.direction_to(target);
    let mut pos = from;
    for _ in 0..FIRING_RANGE {
        if pos != target && can_step(map, pos, direction) {
            pos = pos.step(direction);
        }
    }
    pos == target
}
