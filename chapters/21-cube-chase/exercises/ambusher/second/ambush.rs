const TARGET_DISTANCE: usize = 4;

/// Returns the cell four steps from `player` in the direction `facing`, ignoring walls.
pub fn find_target(player: Walker, facing: Direction, size: i32) -> Point {
    let ahead = (0..TARGET_DISTANCE).fold(player, |walker, _| walker.step(facing, size));
    ahead.point()
}
