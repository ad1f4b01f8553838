fn is_near(a: Pos, b: Pos) -> bool {
    (a.x - b.x).abs() <= CHASE_RANGE && (a.y - b.y).abs() <= CHASE_RANGE
}
