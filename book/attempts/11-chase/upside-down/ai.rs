fn find_directions(from: Pos, goal: Pos) -> (Direction, Direction) {
    let horizontal = match goal.x.cmp(&from.x) {
        Ordering::Less => Direction::Left,
        Ordering::Equal => Direction::Stay,
        Ordering::Greater => Direction::Right,
    };
    let vertical = match goal.y.cmp(&from.y) {
        Ordering::Less => Direction::Down,
        Ordering::Equal => Direction::Stay,
        Ordering::Greater => Direction::Up,
    };
    (horizontal, vertical)
}
