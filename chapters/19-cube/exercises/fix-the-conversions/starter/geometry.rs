impl From<Face> for Point {
    /// Returns the offset of one step toward `face`.
    fn from(face: Face) -> Point {
        match face {
            Face::Left => Point::new(-1, 0, 0),
            Face::Right => Point::new(1, 0, 0),
            Face::Top => Point::new(0, -1, 0),
            Face::Bottom => Point::new(0, 1, 0),
            Face::Front => Point::new(0, 0, -1),
        }
    }
}
