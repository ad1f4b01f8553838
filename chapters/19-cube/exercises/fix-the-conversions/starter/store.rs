/// `point` must lie on `face`, and not on one of its edges.
fn get_inner_slot(point: Point, face: Face, size: i32) -> Slot {
    let coordinate = FaceCoordinate::from_point(point, face, size);
    Slot {
        row: EDGE_COUNT + face * (size - 2) + coordinate.y - 1,
        cell: coordinate.x - 1,
    }
}
