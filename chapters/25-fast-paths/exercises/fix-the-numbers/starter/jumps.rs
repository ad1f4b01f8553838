impl JumpTable {
    fn fill_tile(
        &mut self,
        board: &Board,
        index: usize,
        headings: impl IntoIterator<Item = Compass>,
    ) {
        for heading in headings {
            self.jumps[index][heading] = self.measure_jump(board, index, heading);
        }
    }
}

impl Jumper<'_> {
    fn get_jump(&self, pos: Pos, heading: Compass) -> i32 {
        self.table.get(self.board.index_of(pos), heading)
    }
}
