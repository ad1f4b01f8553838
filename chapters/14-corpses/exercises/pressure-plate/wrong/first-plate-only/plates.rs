// Wrong: only the first plate opens the gates.

pub fn is_any_plate_pressed(entities: &Entities) -> bool {
    let ids = entities.ids().into_iter();
    let plates = ids.filter(|&id| entities[id].kind == Kind::Plate);
    let mut residents = plates
        .take(1)
        .flat_map(|id| entities.list_residents(entities[id].pos()));
    residents.any(|id| entities[id].kind.is_creature())
}
