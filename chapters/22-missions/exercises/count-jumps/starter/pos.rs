impl Pos {
    /// The number of steps to `target` if nothing is in the way. A diagonal step counts as one.
    pub fn distance_to(self, target: Pos) -> i32 {
        (target.x - self.x).abs().max((target.y - self.y).abs())
    }
}
