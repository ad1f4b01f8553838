//! Turns a carved maze into a level for a chase: loops, dots and chasers.

use crate::chaser::Chaser;
use crate::cube::Cube;
use crate::geometry::{Face, FaceCoordinate, Point};
use crate::maze::{Maze, take_random};
use crate::rng::GameRng;
use crate::tile::Tile;

/// The number of chasers is the cube's size divided by this, but at most four.
const SIZE_PER_CHASER: i32 = 4;

/// Opens a second door in each of `cells` that is a dead end, and returns those doors.
pub fn open_loops(cube: &mut Cube, cells: &[Point], rng: &mut GameRng) -> Vec<Point> {
    let mut doors = Vec::new();
    for &cell in cells {
        if cube.list_open_neighbours(cell).len() == 1 {
            let mut passages = cube.list_passages(cell);
            passages.retain(|passage| cube.is_solid(passage.door));
            if let Some(passage) = take_random(&mut passages, rng) {
                cube.open_cell(passage.door);
                doors.push(passage.door);
            }
        }
    }
    doors
}

/// Puts a dot on each of `cells` except `player`, and returns the number of dots.
pub fn place_dots(cube: &mut Cube, cells: &[Point], player: Point) -> usize {
    let mut dot_count = 0;
    for &cell in cells {
        if cell != player {
            cube.set(cell, Tile::Dot);
            dot_count += 1;
        }
    }
    dot_count
}

/// Returns the chasers, each in its own corner room of the back.
pub fn create_chasers(size: i32) -> Vec<Chaser> {
    let last = size - 2;
    let mut chasers = Vec::new();
    for (x, y) in [(last, 1), (1, last), (1, 1), (last, last)] {
        let point = FaceCoordinate::new(Face::Back, x, y).to_point(size);
        chasers.push(Chaser {
            point,
            previous_point: point,
        });
    }
    chasers.truncate((size / SIZE_PER_CHASER) as usize);
    chasers
}
