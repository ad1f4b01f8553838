impl JumpTable {
    /// The jump from `index` toward `heading`. The tile ahead is already in the table.
    fn measure_jump(&self, _board: &Board, _index: usize, _heading: Compass) -> Jump {
        0
    }
}

impl Jumper<'_> {
    /// The goal if the jump from `pos` reaches or passes it, or else the next jump point, if any.
    fn jump_straight(&self, _pos: Pos, _heading: Compass) -> Option<Successor> {
        None
    }

    /// Follows a diagonal to its end. Wherever it stops, it jumps straight to both sides.
    fn jump_diagonally(&self, _pos: Pos, _heading: Compass, _successors: &mut Vec<Successor>) {}
}
