impl Walker {
    /// Returns a walker at `coordinate`, with the heading with which the net prints that face.
    pub fn new(coordinate: FaceCoordinate, size: i32) -> Walker {
        Walker {
            point: coordinate.to_point(size),
            heading: coordinate.face,
        }
    }
}
