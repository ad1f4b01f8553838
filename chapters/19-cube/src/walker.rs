//! A position and a heading on the cube, and steps that lead over its edges.

use crate::cube::Cube;
use crate::direction::Direction;
use crate::geometry::{Face, FaceCoordinate, Point};
use crate::tile::Tile;

/// The face that a walker stands on, and the faces toward which the up and right arrows lead.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Heading {
    face: Face,
    up: Face,
    right: Face,
}

impl Heading {
    /// Returns the face toward which `direction` leads, or `None` for `Stay`.
    fn find_face_ahead(self, direction: Direction) -> Option<Face> {
        match direction {
            Direction::Left => Some(self.right.opposite()),
            Direction::Right => Some(self.right),
            Direction::Up => Some(self.up),
            Direction::Down => Some(self.up.opposite()),
            Direction::Stay => None,
        }
    }

    /// Returns the heading beyond the edge in `direction`. There, `direction` leads straight on.
    fn cross_edge(self, direction: Direction) -> Heading {
        let Heading { face, up, right } = self;
        let (face, up, right) = match direction {
            Direction::Left => (right.opposite(), up, face),
            Direction::Right => (right, up, face.opposite()),
            Direction::Up => (up, face.opposite(), right),
            Direction::Down => (up.opposite(), face, right),
            Direction::Stay => (face, up, right),
        };
        Heading { face, up, right }
    }
}

impl From<Face> for Heading {
    /// Returns the heading with which the net prints `face`.
    fn from(face: Face) -> Heading {
        let (up, right) = match face {
            Face::Top => (Face::Back, Face::Right),
            Face::Left => (Face::Top, Face::Front),
            Face::Front => (Face::Top, Face::Right),
            Face::Right => (Face::Top, Face::Back),
            Face::Back => (Face::Top, Face::Left),
            Face::Bottom => (Face::Front, Face::Right),
        };
        Heading { face, up, right }
    }
}

/// The fields are private, because `point` must always lie on `heading.face`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    point: Point,
    heading: Heading,
}

impl Walker {
    /// Returns a walker at `coordinate`, with the heading with which the net prints that face.
    pub fn new(coordinate: FaceCoordinate, size: i32) -> Walker {
        Walker {
            point: coordinate.to_point(size),
            heading: coordinate.face.into(),
        }
    }

    pub fn point(self) -> Point {
        self.point
    }

    pub fn face(self) -> Face {
        self.heading.face
    }

    /// Returns the face toward which the up arrow leads.
    pub fn up_face(self) -> Face {
        self.heading.up
    }

    /// Returns the walker one step further, even on a wall.
    /// A step that would leave the cube goes over the edge instead.
    pub fn step(self, direction: Direction, size: i32) -> Walker {
        let Walker { point, heading } = self;
        match heading.find_face_ahead(direction) {
            Some(ahead) if point.is_on_face(ahead, size) => Walker {
                point: point.step_toward(heading.face.opposite()),
                heading: heading.cross_edge(direction),
            },
            Some(ahead) => Walker {
                point: point.step_toward(ahead),
                heading,
            },
            None => self,
        }
    }

    /// Returns the walker one step further, or unchanged if a wall is there.
    pub fn walk(self, direction: Direction, cube: &Cube) -> Walker {
        let next = self.step(direction, cube.size());
        if cube.get(next.point) == Tile::Wall {
            self
        } else {
            next
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{FACES, count_borders, list_coordinates};
    use Direction::{Down, Left, Right, Up};

    #[test]
    fn the_arrows_lead_to_the_neighbours() {
        for size in 3..=16 {
            let cube = Cube::filled(size, Tile::Floor);
            let mut coordinates = list_coordinates(size);
            coordinates.retain(|&coordinate| count_borders(coordinate, size) < 2);
            for coordinate in coordinates {
                let start = Walker::new(coordinate, size);
                let walkers = [Left, Right, Up, Down].map(|arrow| start.walk(arrow, &cube));
                let mut actual = walkers.map(Walker::point).to_vec();
                actual.retain(|&point| point != start.point);
                actual.sort();
                let mut expected = FACES.map(|face| start.point.step_toward(face)).to_vec();
                expected.retain(|&point| cube.get(point) != Tile::Wall);
                expected.sort();
                assert_eq!(actual, expected, "size {size}, {coordinate:?}");
            }
        }
    }

    #[test]
    fn a_held_arrow_leads_once_round_the_cube() {
        for size in 3..=16 {
            let cube = Cube::filled(size, Tile::Floor);
            let mut coordinates = list_coordinates(size);
            coordinates.retain(|&coordinate| count_borders(coordinate, size) == 0);
            for coordinate in coordinates {
                for arrow in [Left, Right, Up, Down] {
                    let actual = measure_lap(Walker::new(coordinate, size), arrow, &cube);
                    let expected = Some(4 * (size - 1));
                    assert_eq!(actual, expected, "size {size}, {coordinate:?}, {arrow:?}");
                }
            }
        }
    }

    /// Returns after how many steps in `direction` the walker first equals `start` again.
    fn measure_lap(start: Walker, direction: Direction, cube: &Cube) -> Option<i32> {
        let mut walker = start;
        for step_count in 1..=4 * cube.size() {
            walker = walker.walk(direction, cube);
            if walker == start {
                return Some(step_count);
            }
        }
        None
    }
}
