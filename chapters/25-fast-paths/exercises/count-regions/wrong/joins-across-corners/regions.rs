/// Wrong: joins two open tiles that only touch at a corner.
fn fill_region(board: &Board, labels: &mut [Option<usize>], start: usize, label: usize) {
    let mut stack = vec![start];
    while let Some(index) = stack.pop() {
        if labels[index].replace(label).is_none() {
            let neighbours = Compass::ALL.map(|heading| board.neighbour(index, heading));
            stack.extend(neighbours.into_iter().filter(|&next| board.is_open(next)));
        }
    }
}
