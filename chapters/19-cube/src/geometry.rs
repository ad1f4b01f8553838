//! The six faces of a cube, and two kinds of coordinate for a cell on its surface.

/// The faces, in the order in which the net prints them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Top,
    Left,
    Front,
    Right,
    Back,
    Bottom,
}

pub const FACES: [Face; 6] = [
    Face::Top,
    Face::Left,
    Face::Front,
    Face::Right,
    Face::Back,
    Face::Bottom,
];

impl Face {
    pub fn opposite(self) -> Face {
        match self {
            Face::Top => Face::Bottom,
            Face::Left => Face::Right,
            Face::Front => Face::Back,
            Face::Right => Face::Left,
            Face::Back => Face::Front,
            Face::Bottom => Face::Top,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Face::Top => "top",
            Face::Left => "left",
            Face::Front => "front",
            Face::Right => "right",
            Face::Back => "back",
            Face::Bottom => "bottom",
        }
    }
}

/// A cell in space. Seen from the front, `x` runs right, `y` down and `z` away, each from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Point {
    pub fn new(x: i32, y: i32, z: i32) -> Point {
        Point { x, y, z }
    }

    pub fn step_toward(self, face: Face) -> Point {
        let offset = Point::from(face);
        Point::new(self.x + offset.x, self.y + offset.y, self.z + offset.z)
    }

    /// Returns whether this point, which must be within the cube, lies on `face`.
    pub fn is_on_face(self, face: Face, size: i32) -> bool {
        !self.step_toward(face).is_within_cube(size)
    }

    pub fn is_within_cube(self, size: i32) -> bool {
        let is_in_range = |coordinate: i32| 0 <= coordinate && coordinate < size;
        is_in_range(self.x) && is_in_range(self.y) && is_in_range(self.z)
    }
}

impl From<Face> for Point {
    /// Returns the offset of one step toward `face`.
    fn from(face: Face) -> Point {
        match face {
            Face::Left => Point::new(-1, 0, 0),
            Face::Right => Point::new(1, 0, 0),
            Face::Top => Point::new(0, -1, 0),
            Face::Bottom => Point::new(0, 1, 0),
            Face::Front => Point::new(0, 0, -1),
            Face::Back => Point::new(0, 0, 1),
        }
    }
}

impl From<Point> for [i32; 3] {
    fn from(point: Point) -> [i32; 3] {
        [point.x, point.y, point.z]
    }
}

/// A cell as the net shows it: `x` and `y` count from the top left corner of `face`.
/// An edge cell has one of these on each of its two faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaceCoordinate {
    pub face: Face,
    pub x: i32,
    pub y: i32,
}

impl FaceCoordinate {
    pub fn new(face: Face, x: i32, y: i32) -> FaceCoordinate {
        FaceCoordinate { face, x, y }
    }

    /// Returns the coordinate of `point` on `face`, on which it must lie.
    pub fn from_point(point: Point, face: Face, size: i32) -> FaceCoordinate {
        let last = size - 1;
        let (x, y) = match face {
            Face::Top => (point.x, last - point.z),
            Face::Left => (last - point.z, point.y),
            Face::Front => (point.x, point.y),
            Face::Right => (point.z, point.y),
            Face::Back => (last - point.x, point.y),
            Face::Bottom => (point.x, point.z),
        };
        FaceCoordinate { face, x, y }
    }

    /// Returns where this cell is when the net is folded. It is the inverse of `from_point`.
    pub fn to_point(self, size: i32) -> Point {
        let (x, y, last) = (self.x, self.y, size - 1);
        match self.face {
            Face::Top => Point::new(x, 0, last - y),
            Face::Left => Point::new(0, y, last - x),
            Face::Front => Point::new(x, y, 0),
            Face::Right => Point::new(last, y, x),
            Face::Back => Point::new(last - x, y, last),
            Face::Bottom => Point::new(x, last, y),
        }
    }
}

/// Returns every coordinate of every face, for tests that try them all.
#[cfg(test)]
pub fn list_coordinates(size: i32) -> Vec<FaceCoordinate> {
    let mut coordinates = Vec::new();
    for face in FACES {
        for y in 0..size {
            coordinates.extend((0..size).map(|x| FaceCoordinate { face, x, y }));
        }
    }
    coordinates
}

/// Returns on how many borders of its face `coordinate` lies: 1 for an edge, and 2 for a corner.
#[cfg(test)]
pub fn count_borders(coordinate: FaceCoordinate, size: i32) -> usize {
    let is_on_border = |value: i32| value == 0 || value == size - 1;
    usize::from(is_on_border(coordinate.x)) + usize::from(is_on_border(coordinate.y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_face_folds_as_in_the_diagram() {
        let table = [
            (Face::Top, Point::new(1, 0, 4)),
            (Face::Left, Point::new(0, 0, 3)),
            (Face::Front, Point::new(1, 0, 0)),
            (Face::Right, Point::new(4, 0, 1)),
            (Face::Back, Point::new(3, 0, 4)),
            (Face::Bottom, Point::new(1, 4, 0)),
        ];
        for (face, expected) in table {
            let actual = FaceCoordinate::new(face, 1, 0).to_point(5);
            assert_eq!(actual, expected, "{face:?}");
        }
    }
}
