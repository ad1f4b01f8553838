impl Rect {
    pub fn from_corners(a: Pos, b: Pos) -> Rect {
        Rect {
            columns: a.x..b.x,
            rows: a.y..b.y,
        }
    }
}
