impl Pos {
    /// Returns the position one step from this one in `direction`.
    pub fn step(self, direction: Direction) -> Pos {
        let x = self.x;
        let y = self.y;
        match direction {
            Direction::Left => Pos { x: x - 1, y },
            Direction::Right => Pos { x: x + 1, y },
            Direction::Up => Pos { x, y: y - 1 },
            Direction::Stay => self,
        }
    }
}
