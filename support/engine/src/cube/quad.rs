//! Paints a square of the cube, which the screen shows as a parallelogram.

use engine_core::paint::Canvas;

/// Adjacent quads overlap by this fraction of their side, so that rounding leaves no crack between them.
const OVERLAP: f32 = 0.002;
/// Texture coordinates are fixed-point numbers with this many fractional bits.
const FRACTION_BITS: u32 = 16;

/// A point or a displacement on screen, in pixels.
pub type ScreenVector = (f32, f32);

/// A square picture with its lighting applied.
pub struct Texture {
    pub side: usize,
    pub pixels: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct Quad {
    pub corner: ScreenVector,
    /// Its two sides, from that corner.
    pub across: ScreenVector,
    pub down: ScreenVector,
}

impl Quad {
    /// The texture coordinates of the pixel (`x`, `y`). Both are from 0 to 1 inside the quad.
    pub fn compute_uv(&self, (x, y): ScreenVector) -> (f32, f32) {
        let (across, down) = (self.across, self.down);
        let (x, y) = (x - self.corner.0, y - self.corner.1);
        let determinant = across.0 * down.1 - across.1 * down.0;
        (
            (x * down.1 - y * down.0) / determinant,
            (y * across.0 - x * across.1) / determinant,
        )
    }

    pub fn paint(&self, canvas: &mut Canvas, texture: &Texture) {
        let (left, right) =
            get_pixel_range(self.corner.0, self.across.0, self.down.0, canvas.width());
        let (top, bottom) =
            get_pixel_range(self.corner.1, self.across.1, self.down.1, canvas.height());
        let corner = (0.0, 0.0);
        let slope = Quad { corner, ..*self }.compute_uv((1.0, 0.0));
        let (side, pixels) = (texture.side, &texture.pixels[..]);
        let to_fixed_point = |fraction: f32| (fraction * (side << FRACTION_BITS) as f32) as i32;
        let (step, last) = (
            (to_fixed_point(slope.0), to_fixed_point(slope.1)),
            side as i32 - 1,
        );
        for y in top..bottom {
            let start = self.compute_uv((left as f32 + 0.5, y as f32 + 0.5));
            let (a, b) = (
                get_inside_range(start.0, slope.0),
                get_inside_range(start.1, slope.1),
            );
            let from = a.0.max(b.0).max(0.0).ceil();
            let to = (a.1.min(b.1) + 1.0).min((right - left) as f32);
            if from >= to {
                continue;
            }
            let mut u = to_fixed_point(start.0 + slope.0 * from);
            let mut v = to_fixed_point(start.1 + slope.1 * from);
            for pixel in canvas.row_span(y, left + from as i32, left + to as i32) {
                let column = (u >> FRACTION_BITS).max(0).min(last);
                let row = (v >> FRACTION_BITS).max(0).min(last);
                *pixel = pixels[row as usize * side + column as usize];
                (u, v) = (u.wrapping_add(step.0), v.wrapping_add(step.1));
            }
        }
    }
}

/// The pixels along one axis of the canvas that a corner and its two sides can cover.
fn get_pixel_range(corner: f32, a: f32, b: f32, length: i32) -> (i32, i32) {
    let low = corner + a.min(0.0) + b.min(0.0);
    let high = corner + a.max(0.0) + b.max(0.0);
    ((low as i32).max(0), (high as i32 + 1).min(length))
}

/// The range of `t` in which `start + slope * t` is from 0 to 1.
fn get_inside_range(start: f32, slope: f32) -> (f32, f32) {
    let (a, b) = ((-OVERLAP - start) / slope, (1.0 + OVERLAP - start) / slope);
    (a.min(b), a.max(b))
}
