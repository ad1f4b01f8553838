impl From<Face> for Point {
    /// Returns the offset of one step toward `face`.
    fn from(face: Face) -> Point {
        todo!("one step toward {face:?}")
    }
}

impl FaceCoordinate {
    /// Returns where this cell is when the net is folded. It is the inverse of `from_point`.
    pub fn to_point(self, size: i32) -> Point {
        todo!("fold {self:?} of a cube of size {size}")
    }
}
