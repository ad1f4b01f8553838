//! The list of robots, with an index from positions to robots.

use crate::glyph::Glyph;
use crate::pos::Pos;
use std::collections::HashMap;

pub const ROBOT: char = 'r';

/// Identifies a robot in `Robots`. It is valid until the next call of `prepare_turn`.
#[derive(Clone, Copy, Debug)]
pub struct EntityId(usize);

#[derive(Clone, Copy, Debug)]
pub struct Robot {
    pub pos: Pos,
    /// Whether the robot has had its move in this turn.
    pub has_moved: bool,
    is_alive: bool,
}

impl Robot {
    pub fn new(pos: Pos) -> Robot {
        Robot {
            pos,
            has_moved: false,
            is_alive: true,
        }
    }
}

impl Glyph for Robot {
    fn glyph(&self) -> char {
        ROBOT
    }
}

pub struct Robots {
    list: Vec<Robot>,
    /// Has exactly one entry for each living robot in `list`, under that robot's `pos`.
    index: HashMap<Pos, EntityId>,
}

impl Robots {
    /// Creates the collection from `list`, in which no two robots may have the same position.
    pub fn new(list: Vec<Robot>) -> Robots {
        let index = HashMap::new();
        let mut robots = Robots { list, index };
        robots.prepare_turn();
        robots
    }

    /// Returns the number of living robots.
    pub fn count(&self) -> usize {
        self.index.len()
    }

    /// Returns all ids, in the order in which the robots move.
    pub fn ids(&self) -> Vec<EntityId> {
        (0..self.list.len()).map(EntityId).collect()
    }

    /// Returns a copy of the robot, so that no caller can change `pos` without the index.
    pub fn get(&self, id: EntityId) -> Robot {
        self.list[id.0]
    }

    /// Returns the id of the living robot at `pos`, if there is one.
    pub fn find_at(&self, pos: Pos) -> Option<EntityId> {
        self.index.get(&pos).copied()
    }

    pub fn mark_moved(&mut self, id: EntityId) {
        self.list[id.0].has_moved = true;
    }

    /// Moves the robot to `target`, where there must be no other robot.
    pub fn move_to(&mut self, id: EntityId, target: Pos) {
        self.index.remove(&self.list[id.0].pos);
        self.index.insert(target, id);
        self.list[id.0].pos = target;
    }

    /// Marks the robot as dead. It stays in the list until `prepare_turn`, so no id changes.
    pub fn destroy(&mut self, id: EntityId) {
        self.index.remove(&self.list[id.0].pos);
        self.list[id.0].is_alive = false;
    }

    /// Removes dead robots, sorts the rest into reading order, clears `has_moved` and rebuilds
    /// the index.
    pub fn prepare_turn(&mut self) {
        self.list.retain(|robot| robot.is_alive);
        self.list.sort_by_key(|robot| robot.pos);
        self.index.clear();
        for (list_index, robot) in self.list.iter_mut().enumerate() {
            robot.has_moved = false;
            self.index.insert(robot.pos, EntityId(list_index));
        }
    }
}
