//! A pixel buffer and its drawing primitives.

use crate::art::Picture;

pub const BACKGROUND: u32 = 0x0d0f1a;

/// A rectangle of pixels. Drawing clips it to the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect {
            x,
            y,
            width,
            height,
        }
    }

    pub fn intersects(self, other: Rect) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }
}

/// Pixels as `0xRRGGBB`, row by row: the format that minifb takes.
#[derive(Default)]
pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<u32>,
}

impl Canvas {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Resizes the canvas to `width` x `height`, and fills it with `colour`.
    pub fn reset(&mut self, width: i32, height: i32, colour: u32) {
        (self.width, self.height) = (width, height);
        self.pixels.clear();
        self.pixels.resize((width * height) as usize, colour);
    }

    /// The pixels of row `y` from `left` up to `right`, clipped to the canvas.
    pub fn row_span(&mut self, y: i32, left: i32, right: i32) -> &mut [u32] {
        let (left, right) = (left.max(0), right.min(self.width));
        if y < 0 || y >= self.height || left >= right {
            return &mut [];
        }
        &mut self.pixels[(y * self.width + left) as usize..(y * self.width + right) as usize]
    }

    pub fn fill(&mut self, rect: Rect, colour: u32) {
        for y in rect.y..rect.y + rect.height {
            self.row_span(y, rect.x, rect.x + rect.width).fill(colour);
        }
    }

    /// Paints a border of `thickness` pixels inside `rect`.
    pub fn outline(&mut self, rect: Rect, thickness: i32, colour: u32) {
        for y in [rect.y, rect.y + rect.height - thickness] {
            self.fill(Rect::new(rect.x, y, rect.width, thickness), colour);
        }
        for x in [rect.x, rect.x + rect.width - thickness] {
            self.fill(Rect::new(x, rect.y, thickness, rect.height), colour);
        }
    }

    /// Blends `colour` into `rect`, with an `opacity` from 0 to 255.
    pub fn tint(&mut self, rect: Rect, colour: u32, opacity: u8) {
        let weight = u32::from(opacity) + u32::from(opacity >> 7);
        for y in rect.y..rect.y + rect.height {
            for pixel in self.row_span(y, rect.x, rect.x + rect.width) {
                let mix = |mask: u32| {
                    (((*pixel & mask) * (256 - weight) + (colour & mask) * weight) >> 8) & mask
                };
                *pixel = mix(0xff00ff) | mix(0x00ff00);
            }
        }
    }

    /// Paints `picture` over `rect`, with nearest-neighbour scaling.
    pub fn stamp(&mut self, rect: Rect, picture: &Picture) {
        let side = picture.len().isqrt() as i32;
        let to_offset = |length: i32, index: i32| index * length / side;
        for (index, pixel) in (0..).zip(picture) {
            let Some(colour) = *pixel else { continue };
            let (column, row) = (index % side, index / side);
            let (left, top) = (to_offset(rect.width, column), to_offset(rect.height, row));
            let width = to_offset(rect.width, column + 1) - left;
            let height = to_offset(rect.height, row + 1) - top;
            self.fill(
                Rect::new(rect.x + left, rect.y + top, width, height),
                colour,
            );
        }
    }

    /// Copies `source` onto this canvas, with its top left corner at (`x`, `y`).
    pub fn copy(&mut self, x: i32, y: i32, source: &Canvas) {
        let clipped_count = (-x).clamp(0, source.width) as usize;
        for (y, row) in (y..).zip(source.pixels.chunks(source.width.max(1) as usize)) {
            let row_span = self.row_span(y, x, x + source.width);
            row_span.copy_from_slice(&row[clipped_count..][..row_span.len()]);
        }
    }

    /// The canvas as a binary PPM image.
    pub fn to_ppm(&self) -> Vec<u8> {
        let mut image = format!("P6\n{} {}\n255\n", self.width, self.height).into_bytes();
        for pixel in &self.pixels {
            image.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
        image
    }
}
