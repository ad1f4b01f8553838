//! The list of entities, with an index of who is where.

use crate::entity::Entity;
use crate::pos::Pos;
use std::collections::HashMap;
use std::ops::{Index, IndexMut, Range};

/// An entity's place in the list. The list never shrinks, so an id never goes stale.
pub type Id = usize;

pub const PLAYER: Id = 0;

pub struct Entities {
    list: Vec<Entity>,
    by_cell: HashMap<Pos, Vec<Id>>,
}

impl Entities {
    pub fn new(list: Vec<Entity>) -> Entities {
        let mut by_cell: HashMap<Pos, Vec<Id>> = HashMap::new();
        for (id, entity) in list.iter().enumerate() {
            by_cell.entry(entity.pos).or_default().push(id);
        }
        Entities { list, by_cell }
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.list.len()
    }

    /// Everyone and everything in a cell.
    pub fn at(&self, pos: Pos) -> Vec<Id> {
        self.by_cell.get(&pos).cloned().unwrap_or_default()
    }

    pub fn move_to(&mut self, id: Id, to: Pos) {
        self.take_off_map(id);
        self.by_cell.entry(to).or_default().push(id);
        self.list[id].pos = to;
    }

    /// The entity keeps its id, and is in no cell.
    pub fn take_off_map(&mut self, id: Id) {
        if let Some(here) = self.by_cell.get_mut(&self.list[id].pos) {
            here.retain(|&other| other != id);
        }
    }
}

impl Index<Id> for Entities {
    type Output = Entity;

    fn index(&self, id: Id) -> &Entity {
        &self.list[id]
    }
}

impl IndexMut<Id> for Entities {
    fn index_mut(&mut self, id: Id) -> &mut Entity {
        &mut self.list[id]
    }
}
