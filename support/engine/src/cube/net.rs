//! How the net folds into a cube, and what the window adds to the flat net.

use super::pose::Pose;
use super::vector::Vector;
use engine_core::Frame;
use engine_core::art::Sheet;
use engine_core::paint::{BACKGROUND, Canvas, Rect, Viewport};
use engine_core::view::{Camera, Layer};

/// The opacity of a face's colour on the flat net, out of 255.
const TINT_OPACITY: u8 = 44;

pub struct Face {
    /// Its position in the net, in faces.
    column: i32,
    row: i32,
    /// The directions of its x and y axes on the folded cube.
    pub right: Vector,
    pub down: Vector,
    pub colour: u32,
}

const fn define_face(column: i32, row: i32, right: Vector, down: Vector, colour: u32) -> Face {
    Face {
        column,
        row,
        right,
        down,
        colour,
    }
}

const RIGHT: Vector = Vector(1.0, 0.0, 0.0);
const LEFT: Vector = Vector(-1.0, 0.0, 0.0);
const DOWN: Vector = Vector(0.0, 1.0, 0.0);
const AWAY: Vector = Vector(0.0, 0.0, 1.0);
const NEAR: Vector = Vector(0.0, 0.0, -1.0);

/// Top, left, front, right, back and bottom.
pub static FACES: [Face; 6] = [
    define_face(1, 0, RIGHT, NEAR, 0xffe9a8),
    define_face(0, 1, NEAR, DOWN, 0x9cf0a8),
    define_face(1, 1, RIGHT, DOWN, 0x9cc8ff),
    define_face(2, 1, AWAY, DOWN, 0xffb48c),
    define_face(3, 1, LEFT, DOWN, 0xd4acff),
    define_face(1, 2, RIGHT, AWAY, 0x8cf0e8),
];

impl Face {
    pub fn normal(&self) -> Vector {
        self.down.cross(self.right)
    }

    /// The glyph in one of its cells, or `None` past its edge.
    pub fn get_glyph(&self, frame: &Frame, size: i32, x: i32, y: i32) -> Option<char> {
        if x < 0 || y < 0 || x >= size || y >= size {
            return None;
        }
        frame.get(self.column * size + x, self.row * size + y)
    }

    /// The face that contains the net's cell (`x`, `y`).
    pub fn find_in_net(size: i32, x: i32, y: i32) -> Option<&'static Face> {
        FACES
            .iter()
            .find(|face| (face.column, face.row) == (x / size, y / size))
    }
}

impl Pose {
    fn find_face(self) -> &'static Face {
        let face = FACES
            .iter()
            .find(|face| face.normal() == Vector::from_integers(self.out));
        face.unwrap_or(&FACES[0])
    }

    /// The player's cell in the net.
    fn to_net_cell(self) -> (f32, f32) {
        let (face, centre) = (self.find_face(), (self.size - 1) as f32 / 2.0);
        (
            (face.column * self.size) as f32 + centre + self.position().dot(face.right),
            (face.row * self.size) as f32 + centre + self.position().dot(face.down),
        )
    }

    /// Keeps the player in sight in a terminal that is too small for the net.
    pub(super) fn create_net_camera(self) -> Camera {
        let ((x, y), rows) = (self.to_net_cell(), 3 * self.size as usize);
        Camera::Follow { x, y, rows }
    }
}

/// Tints each face of the flat net, and marks the direction of the up arrow.
pub struct NetOverlay(pub Pose);

impl Layer for NetOverlay {
    fn paint(&self, canvas: &mut Canvas, _: &Frame, sheet: &Sheet, viewport: &Viewport) {
        let NetOverlay(pose) = *self;
        let side = pose.size * viewport.cell_size;
        for face in &FACES {
            let (x, y) = (face.column * pose.size, face.row * pose.size);
            let Rect { x, y, .. } = viewport.rect(x as f32, y as f32);
            canvas.tint(Rect::new(x, y, side, side), face.colour, TINT_OPACITY);
            canvas.fill(Rect::new(x, y, side, 1), BACKGROUND);
            canvas.fill(Rect::new(x, y, 1, side), BACKGROUND);
        }
        let (up, face, (x, y)) = (
            Vector::from_integers(pose.up),
            pose.find_face(),
            pose.to_net_cell(),
        );
        let (across, down) = (up.dot(face.right), up.dot(face.down));
        let picture = match (across as i32, down as i32) {
            (-1, _) => 0,
            (1, _) => 1,
            (_, -1) => 2,
            _ => 3,
        };
        if let Some(pointer) = sheet.find_by_name("pointer") {
            let rect = viewport.rect(x + across, y + down);
            canvas.stamp(rect, pointer.picture(picture));
        }
    }
}
