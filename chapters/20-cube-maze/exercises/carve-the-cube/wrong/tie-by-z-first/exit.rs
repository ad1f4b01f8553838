/// Wrong: of several farthest cells it returns the least by `z`, then `y`, then `x`.
pub fn find_farthest_cell(maze: &Cube, start: Point) -> Point {
    let mut unvisited = maze.clone();
    let mut ring = vec![start];
    let mut farthest = start;
    while let Some(&least) = ring.iter().min_by_key(|point| (point.z, point.y, point.x)) {
        farthest = least;
        ring = visit_ring(&mut unvisited, &ring);
    }
    farthest
}
