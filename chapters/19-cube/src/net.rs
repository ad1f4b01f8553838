//! Draws the cube as a net: the top; then the left, front, right and back; then the bottom.

use crate::cube::Cube;
use crate::geometry::{FACES, Face, FaceCoordinate, Point};
use crate::store::find_slot;
use engine::Frame;

const FACE_COLUMN_COUNT: usize = 4;
const FACE_ROW_COUNT: usize = 3;

pub fn unfold_cube(cube: &Cube) -> Frame {
    let size = cube.size() as usize;
    let mut rows = vec![vec![' '; FACE_COLUMN_COUNT * size]; FACE_ROW_COUNT * size];
    for face in FACES {
        for y in 0..cube.size() {
            let (column, row) = locate_in_net(FaceCoordinate::new(face, 0, y), cube.size());
            let line = &mut rows[row as usize][column as usize..][..size];
            copy_line(cube, face, y, line);
        }
    }
    Frame::new(&rows)
}

/// Draws `glyph` over the cell at `point`, on each face that shows that cell.
pub fn draw_glyph(net: &mut Frame, point: Point, glyph: char) {
    let size = (net.width() / FACE_COLUMN_COUNT) as i32;
    for face in FACES {
        if point.is_on_face(face, size) {
            let (column, row) = locate_in_net(FaceCoordinate::from_point(point, face, size), size);
            net.put(column, row, glyph);
        }
    }
}

/// Returns the column and the row of the net in which `coordinate` is printed.
pub fn locate_in_net(coordinate: FaceCoordinate, size: i32) -> (i32, i32) {
    let (face_column, face_row) = match coordinate.face {
        Face::Top => (1, 0),
        Face::Left => (0, 1),
        Face::Front => (1, 1),
        Face::Right => (2, 1),
        Face::Back => (3, 1),
        Face::Bottom => (1, 2),
    };
    (
        face_column * size + coordinate.x,
        face_row * size + coordinate.y,
    )
}

/// Fills `line` with the glyphs of row `y` of `face`.
fn copy_line(cube: &Cube, face: Face, y: i32, line: &mut [char]) {
    let size = cube.size();
    let get_point = |x| FaceCoordinate::new(face, x, y).to_point(size);
    let get_glyph = |x| cube.get(get_point(x)).to_glyph();
    if (1..size - 1).contains(&y)
        && let Some(slot) = find_slot(get_point(1), size)
    {
        // Between its two ends, an inner line is one row of the store. One copy of that is fast.
        let last = line.len() - 1;
        line[0] = get_glyph(0);
        line[1..last].copy_from_slice(cube.get_row_glyphs(slot.row));
        line[last] = get_glyph(size - 1);
    } else {
        for (x, glyph) in (0..size).zip(line) {
            *glyph = get_glyph(x);
        }
    }
}
