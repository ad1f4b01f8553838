//! The tile arbiter: decides whether a step succeeds, and what else it causes.

use crate::entities::{Entities, EntityId, PLAYER};
use crate::kind::Kind;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveOutcome {
    Moved,
    Blocked,
}

/// Moves `mover` to `to` if the entities there allow it, and applies their effects.
pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    if world.map[to] == Tile::Wall || find_kind(&world.entities, to, Kind::OpenChest).is_some() {
        return MoveOutcome::Blocked;
    }
    if let Some(chest) = find_kind(&world.entities, to, Kind::Chest) {
        if mover == PLAYER && world.key_count > 0 {
            world.key_count -= 1;
            world.entities[chest].kind = Kind::OpenChest;
        }
        return MoveOutcome::Blocked;
    }
    if find_kind(&world.entities, to, Kind::Player).is_some() {
        if mover == PLAYER {
            return MoveOutcome::Blocked;
        }
        world.entities[PLAYER].die();
    }
    if let Some(monster) = find_kind(&world.entities, to, Kind::Monster) {
        if mover != PLAYER {
            world.start_rest(mover);
            return MoveOutcome::Blocked;
        }
        world.entities[monster].die();
    }
    if let Some(key) = find_kind(&world.entities, to, Kind::Key)
        && mover == PLAYER
    {
        world.key_count += 1;
        world.entities.take_off_map(key);
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}

/// The id of the top entity of this `kind` at `pos`, or `None` if there is none.
fn find_kind(entities: &Entities, pos: Pos, kind: Kind) -> Option<EntityId> {
    let residents = entities.list_residents(pos);
    residents.into_iter().find(|&id| entities[id].kind == kind)
}
