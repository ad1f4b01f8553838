impl World {
    /// Wrong: a robot below `pos` is not seen as a threat.
    fn is_certain_death(&self, pos: Pos) -> bool {
        let sides = [Direction::Left, Direction::Right, Direction::Up];
        match self.map.get(pos) {
            WALL => false,
            ROCK | ROBOT => true,
            _ => sides
                .iter()
                .any(|&side| self.map.get(pos.step(side)) == ROBOT),
        }
    }
}
