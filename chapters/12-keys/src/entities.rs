//! Everything that stands on a tile, in a list with an index by position.

use crate::kind::Kind;
use crate::pos::Pos;
use std::collections::HashMap;
use std::ops::{Index, IndexMut};
use std::time::Duration;

const DEAD_PLAYER_GLYPH: char = 'X';
const DEAD_MONSTER_GLYPH: char = '%';

/// An index into the list of entities. The list never shrinks, so an id stays valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntityId(usize);

pub const PLAYER: EntityId = EntityId(0);

/// The order of the entities that share a cell, from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Living,
    Dead,
    Item,
}

pub struct Entity {
    pub kind: Kind,
    /// Private, because `Entities::ids_by_pos` must change whenever this does.
    pos: Pos,
    /// Which picture of its sprite the window shows: 0 or 1.
    pose: usize,
    /// The entity rests until the clock reaches this time.
    pub ready_at: Duration,
    is_dead: bool,
}

impl Entity {
    pub fn new(kind: Kind, pos: Pos) -> Entity {
        Entity {
            kind,
            pos,
            pose: 0,
            ready_at: Duration::ZERO,
            is_dead: false,
        }
    }

    /// The entity for a glyph of a typed map, or `None` if `glyph` is only a tile.
    pub fn from_glyph(glyph: char, pos: Pos) -> Option<Entity> {
        let mut entity = Entity::new(Kind::from_glyph(glyph)?, pos);
        if glyph == DEAD_MONSTER_GLYPH {
            entity.die();
        }
        Some(entity)
    }

    pub fn glyph(&self) -> char {
        match (self.is_dead(), self.kind) {
            (false, kind) => kind.glyph(),
            (true, Kind::Player) => DEAD_PLAYER_GLYPH,
            (true, _) => DEAD_MONSTER_GLYPH,
        }
    }

    pub fn pos(&self) -> Pos {
        self.pos
    }

    pub fn pose(&self) -> usize {
        self.pose
    }

    pub fn toggle_pose(&mut self) {
        self.pose = 1 - self.pose;
    }

    pub fn die(&mut self) {
        self.is_dead = true;
    }

    pub fn is_dead(&self) -> bool {
        self.is_dead
    }

    pub fn layer(&self) -> Layer {
        if !self.kind.is_creature() {
            Layer::Item
        } else if self.is_dead() {
            Layer::Dead
        } else {
            Layer::Living
        }
    }
}

pub struct Entities {
    list: Vec<Entity>,
    ids_by_pos: HashMap<Pos, Vec<EntityId>>,
}

impl Entities {
    /// `list` must hold one player, who gets the id `PLAYER`. The others keep their order.
    pub fn new(mut list: Vec<Entity>) -> Entities {
        // `false` sorts before `true`.
        list.sort_by_key(|entity| entity.kind != Kind::Player);
        let mut ids_by_pos: HashMap<Pos, Vec<EntityId>> = HashMap::new();
        for (index, entity) in list.iter().enumerate() {
            let ids = ids_by_pos.entry(entity.pos).or_default();
            ids.push(EntityId(index));
        }
        Entities { list, ids_by_pos }
    }

    pub fn ids(&self) -> Vec<EntityId> {
        (0..self.list.len()).map(EntityId).collect()
    }

    /// The ids of all monsters, living or dead, in ascending order.
    pub fn monster_ids(&self) -> Vec<EntityId> {
        let mut ids = self.ids();
        ids.retain(|&id| id != PLAYER && self[id].kind.is_creature());
        ids
    }

    /// The ids of the entities at `pos`, from the top layer down.
    pub fn list_residents(&self, pos: Pos) -> Vec<EntityId> {
        let mut ids = self.ids_by_pos.get(&pos).cloned().unwrap_or_default();
        ids.sort_by_key(|&id| (self[id].layer(), id));
        ids
    }

    pub fn is_on_top(&self, id: EntityId) -> bool {
        self.list_residents(self[id].pos).first() == Some(&id)
    }

    pub fn move_to(&mut self, id: EntityId, to: Pos) {
        self.take_off_map(id);
        self.ids_by_pos.entry(to).or_default().push(id);
        self[id].pos = to;
    }

    /// Removes the entity from its cell. It stays in the list, and keeps its id.
    pub fn take_off_map(&mut self, id: EntityId) {
        let pos = self[id].pos;
        if let Some(ids) = self.ids_by_pos.get_mut(&pos) {
            ids.retain(|&other| other != id);
        }
    }
}

impl Index<EntityId> for Entities {
    type Output = Entity;

    fn index(&self, id: EntityId) -> &Entity {
        &self.list[id.0]
    }
}

impl IndexMut<EntityId> for Entities {
    fn index_mut(&mut self, id: EntityId) -> &mut Entity {
        &mut self.list[id.0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entity_that_moves_leaves_its_old_cell() {
        let (from, to) = (Pos { x: 0, y: 0 }, Pos { x: 1, y: 0 });
        let mut entities = Entities::new(vec![Entity::new(Kind::Player, from)]);
        entities.move_to(PLAYER, to);
        assert_eq!(entities.list_residents(from), []);
        assert_eq!(entities.list_residents(to), [PLAYER]);
    }

    #[test]
    fn the_pose_alternates_between_0_and_1() {
        let mut entity = Entity::new(Kind::Player, Pos { x: 0, y: 0 });
        for expected in [1, 0, 1] {
            entity.toggle_pose();
            assert_eq!(entity.pose(), expected);
        }
    }
}
