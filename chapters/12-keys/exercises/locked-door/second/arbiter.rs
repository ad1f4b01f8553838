use crate::entities::{EntityId, PLAYER};
use crate::kind::Kind;
use crate::map::Tile;
use crate::pos::Pos;
use crate::world::World;

/// Moves `mover` to `to` if the entities there allow it, and applies their effects.
pub fn try_step(world: &mut World, mover: EntityId, to: Pos) -> MoveOutcome {
    if world.map[to] == Tile::Wall {
        return MoveOutcome::Blocked;
    }
    for resident in world.entities.list_residents(to) {
        let has_key = mover == PLAYER && world.key_count > 0;
        match world.entities[resident].kind {
            Kind::Door if has_key => {
                world.key_count -= 1;
                world.entities.take_off_map(resident);
                return MoveOutcome::Blocked;
            }
            Kind::Chest if has_key => {
                world.key_count -= 1;
                world.entities[resident].kind = Kind::OpenChest;
                return MoveOutcome::Blocked;
            }
            Kind::Door | Kind::Chest | Kind::OpenChest => return MoveOutcome::Blocked,
            Kind::Player if mover == PLAYER => return MoveOutcome::Blocked,
            Kind::Monster if mover != PLAYER => {
                world.start_rest(mover);
                return MoveOutcome::Blocked;
            }
            Kind::Player | Kind::Monster => world.entities[resident].die(),
            Kind::Key if mover == PLAYER => {
                world.key_count += 1;
                world.entities.take_off_map(resident);
            }
            Kind::Key => {}
        }
    }
    world.entities.move_to(mover, to);
    MoveOutcome::Moved
}
