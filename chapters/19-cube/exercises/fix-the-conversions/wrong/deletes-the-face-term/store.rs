/// Wrong: it deletes the term with `face`, instead of converting `face` to a number.
fn get_inner_slot(point: Point, face: Face, size: i32) -> Slot {
    let coordinate = FaceCoordinate::from_point(point, face, size);
    Slot {
        row: EDGE_COUNT + coordinate.y - 1,
        cell: coordinate.x - 1,
    }
}
