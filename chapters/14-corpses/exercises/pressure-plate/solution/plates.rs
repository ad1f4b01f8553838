//! Whether the gates are open.

use crate::entities::Entities;
use crate::kind::Kind;

pub fn is_any_plate_pressed(entities: &Entities) -> bool {
    let ids = entities.ids().into_iter();
    let plates = ids.filter(|&id| entities[id].kind == Kind::Plate);
    let mut residents = plates.flat_map(|id| entities.list_residents(entities[id].pos()));
    residents.any(|id| entities[id].kind.is_creature())
}
