/// Returns where `point` is stored, or `None` for a corner or a point that is off the surface.
pub fn find_slot(point: Point, size: i32) -> Option<Slot> {
    todo!("find {point:?} in a store of size {size}")
}
