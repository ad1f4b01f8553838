//! Whether the gates are open.

use crate::entities::Entities;
use crate::kind::Kind;

pub fn is_any_plate_pressed(entities: &Entities) -> bool {
    for plate in entities.ids() {
        if entities[plate].kind == Kind::Plate && !entities.is_on_top(plate) {
            return true;
        }
    }
    false
}
