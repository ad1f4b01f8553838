impl Heading {
    /// Returns the heading beyond the edge in `direction`. There, `direction` leads straight on.
    fn cross_edge(self, direction: Direction) -> Heading {
        todo!("cross the edge {direction:?} of {self:?}")
    }
}

impl Walker {
    /// Returns the walker one step further, even on a wall.
    /// A step that would leave the cube goes over the edge instead.
    pub fn step(self, direction: Direction, size: i32) -> Walker {
        todo!("step {direction:?} on a cube of size {size}")
    }
}
