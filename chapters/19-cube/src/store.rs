//! Where each cell is stored: 12 rows for the edges, then the inner rows of each face.

use crate::geometry::{FACES, Face, FaceCoordinate, Point};

const EDGE_COUNT: i32 = 12;
const EDGES_PER_AXIS: i32 = 4;

/// A row of the store, and a cell of that row. Every row has `size - 2` cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub row: i32,
    pub cell: i32,
}

impl Slot {
    /// Returns the slot's index in a vector that holds the rows one after another.
    pub fn to_index(self, size: i32) -> usize {
        (self.row * (size - 2) + self.cell) as usize
    }
}

pub fn count_rows(size: i32) -> i32 {
    EDGE_COUNT + FACES.len() as i32 * (size - 2)
}

pub fn count_slots(size: i32) -> usize {
    (count_rows(size) * (size - 2)) as usize
}

/// Returns where `point` is stored, or `None` for a corner or a point that is off the surface.
pub fn find_slot(point: Point, size: i32) -> Option<Slot> {
    if !point.is_within_cube(size) {
        return None;
    }
    let Point { x, y, z } = point;
    match (find_end(x, size), find_end(y, size), find_end(z, size)) {
        (None, Some(a), Some(b)) => Some(get_edge_slot(0, a, b, x)),
        (Some(a), None, Some(b)) => Some(get_edge_slot(1, a, b, y)),
        (Some(a), Some(b), None) => Some(get_edge_slot(2, a, b, z)),
        (Some(0), None, None) => Some(get_inner_slot(point, Face::Left, size)),
        (Some(_), None, None) => Some(get_inner_slot(point, Face::Right, size)),
        (None, Some(0), None) => Some(get_inner_slot(point, Face::Top, size)),
        (None, Some(_), None) => Some(get_inner_slot(point, Face::Bottom, size)),
        (None, None, Some(0)) => Some(get_inner_slot(point, Face::Front, size)),
        (None, None, Some(_)) => Some(get_inner_slot(point, Face::Back, size)),
        (Some(_), Some(_), Some(_)) | (None, None, None) => None,
    }
}

/// Returns 0 if `coordinate` is the first of its axis, 1 if it is the last, and otherwise `None`.
fn find_end(coordinate: i32, size: i32) -> Option<i32> {
    match coordinate {
        0 => Some(0),
        _ if coordinate == size - 1 => Some(1),
        _ => None,
    }
}

/// The edge runs along `axis`, at the ends `end_a` and `end_b` of the other two axes.
/// `coordinate` is the cell's coordinate on `axis`.
fn get_edge_slot(axis: i32, end_a: i32, end_b: i32, coordinate: i32) -> Slot {
    Slot {
        row: EDGES_PER_AXIS * axis + 2 * end_a + end_b,
        cell: coordinate - 1,
    }
}

/// `point` must lie on `face`, and not on one of its edges.
fn get_inner_slot(point: Point, face: Face, size: i32) -> Slot {
    let coordinate = FaceCoordinate::from_point(point, face, size);
    Slot {
        row: EDGE_COUNT + face as i32 * (size - 2) + coordinate.y - 1,
        cell: coordinate.x - 1,
    }
}

/// The inverse of `find_slot`. Only tests need it.
#[cfg(test)]
pub fn get_point(slot: Slot, size: i32) -> Point {
    let coordinate = slot.cell + 1;
    if slot.row >= EDGE_COUNT {
        let (inner_row, rows_per_face) = (slot.row - EDGE_COUNT, size - 2);
        let face = FACES[(inner_row / rows_per_face) as usize];
        let y = inner_row % rows_per_face + 1;
        return FaceCoordinate::new(face, coordinate, y).to_point(size);
    }
    let (a, b) = (slot.row / 2 % 2 * (size - 1), slot.row % 2 * (size - 1));
    match slot.row / EDGES_PER_AXIS {
        0 => Point::new(coordinate, a, b),
        1 => Point::new(a, coordinate, b),
        _ => Point::new(a, b, coordinate),
    }
}

/// Returns the point of every slot, in the order of the store, for tests that try them all.
#[cfg(test)]
pub fn list_points(size: i32) -> Vec<Point> {
    let mut points = Vec::new();
    for row in 0..count_rows(size) {
        points.extend((0..size - 2).map(|cell| get_point(Slot { row, cell }, size)));
    }
    points
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{count_borders, list_coordinates};
    use Boundary::{First, Last, NextToLast, Second};
    use Face::{Back, Bottom, Front, Left, Right, Top};
    use std::collections::HashMap;

    /// The values of `x` and `y` at which mistakes are likely: on a border, and beside one.
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Boundary {
        First,
        Second,
        NextToLast,
        Last,
    }

    impl Boundary {
        fn to_coordinate(self, size: i32) -> i32 {
            match self {
                First => 0,
                Second => 1,
                NextToLast => size - 2,
                Last => size - 1,
            }
        }
    }

    /// A size, a face, `x` and `y`, and then the expected row and cell.
    type TestCase = (i32, Face, Boundary, Boundary, Option<(i32, i32)>);

    /// The expected values follow from the store's layout. None was copied from `find_slot`.
    const TABLE: [TestCase; 24] = [
        (5, Top, First, NextToLast, Some((8, 0))),
        (8, Top, Second, Last, Some((0, 0))),
        (5, Top, NextToLast, Second, Some((12, 2))),
        (4, Top, Last, First, None),
        (8, Left, First, Second, Some((5, 0))),
        (4, Left, Second, Last, Some((9, 1))),
        (5, Left, NextToLast, First, Some((8, 0))),
        (8, Left, Last, NextToLast, Some((4, 5))),
        (5, Front, First, Last, None),
        (8, Front, Second, Second, Some((24, 0))),
        (4, Front, NextToLast, First, Some((0, 1))),
        (4, Front, Last, NextToLast, Some((6, 1))),
        (8, Right, First, Second, Some((6, 0))),
        (5, Right, Second, NextToLast, Some((23, 0))),
        (4, Right, NextToLast, Last, Some((11, 1))),
        (5, Right, Last, First, None),
        (4, Back, First, First, None),
        (4, Back, Second, Last, Some((3, 1))),
        (8, Back, NextToLast, NextToLast, Some((41, 5))),
        (5, Back, Last, Second, Some((5, 0))),
        (4, Bottom, First, Second, Some((9, 0))),
        (8, Bottom, Second, First, Some((2, 0))),
        (5, Bottom, NextToLast, NextToLast, Some((29, 2))),
        (8, Bottom, Last, Last, None),
    ];

    #[test]
    fn each_case_of_the_table_has_its_slot() {
        for (size, face, x, y, expected) in TABLE {
            let coordinate =
                FaceCoordinate::new(face, x.to_coordinate(size), y.to_coordinate(size));
            let slot = find_slot(coordinate.to_point(size), size);
            let actual = slot.map(|slot| (slot.row, slot.cell));
            assert_eq!(actual, expected, "size {size}, {coordinate:?}");
        }
    }

    #[test]
    fn the_table_covers_every_pair_of_values() {
        let boundaries = [First, Second, NextToLast, Last];
        for size in [4, 5, 8] {
            for face in FACES {
                for x in boundaries {
                    for y in boundaries {
                        assert_pairs_are_covered(size, face, x, y);
                    }
                }
            }
        }
    }

    /// Asserts that for any two of the four arguments, some case of the table has both.
    fn assert_pairs_are_covered(size: i32, face: Face, x: Boundary, y: Boundary) {
        let matches = TABLE.map(|case| [case.0 == size, case.1 == face, case.2 == x, case.3 == y]);
        for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            let is_covered = matches.iter().any(|is_equal| is_equal[a] && is_equal[b]);
            assert!(is_covered, "inputs {a} and {b} of {:?}", (size, face, x, y));
        }
    }

    #[test]
    fn coordinates_map_to_slots_and_back() {
        for size in 3..=16 {
            for coordinate in list_coordinates(size) {
                let slot = find_slot(coordinate.to_point(size), size);
                let point = slot.map(|slot| get_point(slot, size));
                let actual =
                    point.map(|point| FaceCoordinate::from_point(point, coordinate.face, size));
                let expected = (count_borders(coordinate, size) < 2).then_some(coordinate);
                assert_eq!(actual, expected, "size {size}, {coordinate:?}");
            }
        }
    }

    #[test]
    fn the_store_holds_each_cell_once() {
        for size in 3..=16 {
            let cell_count = (6 * size * (size - 2)) as usize;
            assert_eq!(count_rows(size), 12 + 6 * (size - 2), "size {size}");
            assert_eq!(count_slots(size), cell_count, "size {size}");
            let points = list_points(size).into_iter();
            let slots = points.filter_map(|point| find_slot(point, size));
            let indices = slots.map(|slot| slot.to_index(size));
            assert!(indices.eq(0..cell_count), "size {size}");
        }
    }

    #[test]
    fn only_the_two_faces_of_an_edge_share_a_slot() {
        for size in 3..=16 {
            let mut groups = HashMap::new();
            for coordinate in list_coordinates(size) {
                if let Some(slot) = find_slot(coordinate.to_point(size), size) {
                    let group = groups.entry((slot.row, slot.cell)).or_insert(Vec::new());
                    group.push(coordinate);
                }
            }
            for group in groups.values() {
                let expected = 1 + count_borders(group[0], size);
                assert_eq!(group.len(), expected, "size {size}, {group:?}");
            }
        }
    }
}
