//! The rooms and doors of a cube. A room is a cell whose `x` and `y` on its face are both odd.

use crate::cube::Cube;
use crate::geometry::{FACES, Face, FaceCoordinate, Point};
use crate::maze::{DIRECTIONS, Maze, Passage};
use crate::tile::Tile;
use crate::walker::Walker;

/// Returns a walker in the room that is nearest to the middle of the front.
pub fn create_player(size: i32) -> Walker {
    let middle = size / 4 * 2 + 1;
    Walker::new(FaceCoordinate::new(Face::Front, middle, middle), size)
}

/// Returns a walker in `room`, with the heading with which the net prints that room's face.
fn create_walker(room: Point, size: i32) -> Walker {
    let face = FACES.into_iter().find(|&face| room.is_on_face(face, size));
    let face = face.expect("a room lies on a face");
    Walker::new(FaceCoordinate::from_point(room, face, size), size)
}

impl Maze for Cube {
    type Cell = Point;

    /// Returns four passages. The door is one step from `room`, and the next room is two steps.
    fn list_passages(&self, room: Point) -> Vec<Passage<Point>> {
        let start = create_walker(room, self.size());
        let mut passages = Vec::new();
        for direction in DIRECTIONS {
            let in_door = start.step(direction, self.size());
            let in_room = in_door.step(direction, self.size());
            passages.push(Passage {
                door: in_door.point(),
                room: in_room.point(),
            });
        }
        passages
    }

    fn is_solid(&self, cell: Point) -> bool {
        self.get(cell) == Tile::Wall
    }

    fn open_cell(&mut self, cell: Point) {
        self.set(cell, Tile::Floor);
    }
}
