const TARGET_DISTANCE: usize = 4;

/// Returns the cell four steps from `player` in the direction `facing`, ignoring walls.
pub fn find_target(player: Walker, facing: Direction, size: i32) -> Point {
    let mut walker = player;
    for _ in 0..TARGET_DISTANCE {
        walker = walker.step(facing, size);
    }
    walker.point()
}
