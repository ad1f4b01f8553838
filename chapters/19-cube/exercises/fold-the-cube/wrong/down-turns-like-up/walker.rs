impl Heading {
    /// Wrong: after a step down over an edge, `up` is the opposite of the correct face.
    fn cross_edge(self, direction: Direction) -> Heading {
        let Heading { face, up, right } = self;
        let (face, up, right) = match direction {
            Direction::Left => (right.opposite(), up, face),
            Direction::Right => (right, up, face.opposite()),
            Direction::Up => (up, face.opposite(), right),
            Direction::Down => (up.opposite(), face.opposite(), right),
            Direction::Stay => (face, up, right),
        };
        Heading { face, up, right }
    }
}
