impl JumpTable {
    /// Wrong: deletes the line that stores each jump.
    fn fill_tile(
        &mut self,
        _board: &Board,
        _index: usize,
        _headings: impl IntoIterator<Item = Compass>,
    ) {
    }
}
