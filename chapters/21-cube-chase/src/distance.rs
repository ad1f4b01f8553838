//! The distance between two cells, over the surface of a cube without walls.

use crate::geometry::Point;

/// Returns the least number of steps between `from` and `to`, in constant time.
pub fn measure_distance(from: Point, to: Point, size: i32) -> i32 {
    let (p, q): ([i32; 3], [i32; 3]) = (from.into(), to.into());
    let last = size - 1;
    let get_gap = |axis: usize| (p[axis] - q[axis]).abs();
    // The least distance from either cell to either end of an axis.
    let get_margin = |axis: usize| p[axis].min(q[axis]).min(last - p[axis].max(q[axis]));
    // A gap of `last` means opposite faces, so the route goes out to an edge and back in.
    let detour = match (0..3).find(|&axis| get_gap(axis) == last) {
        Some(axis) => 2 * get_margin((axis + 1) % 3).min(get_margin((axis + 2) % 3)),
        None => 0,
    };
    get_gap(0) + get_gap(1) + get_gap(2) + detour
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Cube;
    use crate::oracle::search_distances;
    use crate::store::list_points;
    use crate::tile::Tile;

    #[test]
    fn the_formula_equals_the_search_for_every_pair() {
        for size in 3..=9 {
            let cube = Cube::filled(size, Tile::Floor);
            let points = list_points(size);
            for &from in &points {
                let expected = search_distances(&cube, from);
                for &to in &points {
                    let actual = measure_distance(from, to, size);
                    assert_eq!(actual, expected[&to], "size {size}, {from:?} to {to:?}");
                }
            }
        }
    }

    #[test]
    fn the_formula_gives_the_known_totals() {
        let table = [(3, 18, 4, 396), (5, 90, 10, 20_952), (8, 288, 19, 379_008)];
        for (size, cell_count, max, sum) in table {
            let points = list_points(size);
            let mut distances = Vec::new();
            for (index, &from) in points.iter().enumerate() {
                for &to in &points[..index] {
                    distances.push(measure_distance(from, to, size));
                }
            }
            let actual = (points.len(), distances.iter().max(), distances.iter().sum());
            assert_eq!(actual, (cell_count, Some(&max), sum), "size {size}");
        }
    }
}
