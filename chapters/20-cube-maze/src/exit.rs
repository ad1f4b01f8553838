//! Finds the cell of a maze that has the longest route from the start.

use crate::cube::Cube;
use crate::geometry::Point;
use crate::tile::Tile;

/// Returns the cell that is most steps from `start`. Of several, it returns the least `Point`.
/// `maze` must have no loops.
pub fn find_farthest_cell(maze: &Cube, start: Point) -> Point {
    let mut unvisited = maze.clone();
    let mut ring = vec![start];
    let mut farthest = start;
    while let Some(&least) = ring.iter().min() {
        farthest = least;
        ring = visit_ring(&mut unvisited, &ring);
    }
    farthest
}

/// Turns the cells of `ring` into wall, and returns the open cells that are one step further.
fn visit_ring(unvisited: &mut Cube, ring: &[Point]) -> Vec<Point> {
    let mut next_ring = Vec::new();
    for &cell in ring {
        unvisited.set(cell, Tile::Wall);
        next_ring.extend(unvisited.list_open_neighbours(cell));
    }
    next_ring
}
