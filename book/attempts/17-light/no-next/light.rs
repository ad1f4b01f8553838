impl Iterator for Line {
    fn next(&mut self) -> Pos {
        self.steps_taken += 1;
        self.from
    }
}
