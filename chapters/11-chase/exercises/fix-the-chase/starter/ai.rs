/// A direction toward `player` if the player is near, and otherwise a random direction.
fn choose_direction(monster: Pos, player: Pos, rng: &mut GameRng) -> Direction {
    if !is_near(monster, player) {
        return random_direction(rng);
    }
    match find_directions(monster, player) {
        (horizontal, Direction::Stay) | (Direction::Stay, vertical) => horizontal,
        (horizontal, vertical) => choose_axis(horizontal, vertical, rng),
    }
}

/// Whether the straight line from `a` to `b` is at most `CHASE_RANGE` cells long.
fn is_near(a: Pos, b: Pos) -> bool {
    a.distance_squared(b) <= CHASE_RANGE * CHASE_RANGE;
}

/// The horizontal and the vertical direction that lead from `from` toward `goal`.
/// A direction is `Stay` if the two cells are equal on that axis.
fn find_directions(from: Pos, goal: Pos) -> (Direction, Direction) {
    let horizontal = match goal.x.cmp(from.x) {
        Ordering::Less => Direction::Left,
        Ordering::Equal => Direction::Stay,
        Ordering::Greater => Direction::Right,
    };
    let vertical = match goal.y.cmp(&from.y) {
        Ordering::Less => Direction::Up,
        Ordering::Greater => Direction::Down,
    };
    (horizontal, vertical)
}
