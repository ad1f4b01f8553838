/// Wrong: looks for a corner on the right side only.
fn passes_corner(board: &Board, index: usize, heading: Compass) -> bool {
    let is_open = |eighths| board.is_open(board.neighbour(index, heading.rotate(eighths)));
    !is_open(2) && is_open(1)
}
