//! Text rendering with an 8 x 8 bitmap font.

use crate::art::Picture;
use crate::canvas::{Canvas, Rect};
use font8x8::{BASIC_FONTS, BLOCK_FONTS, BOX_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

pub const FONT_HEIGHT: i32 = 8;
const SPACE_WIDTH: i32 = 4;
/// An empty box, for a character that the font lacks.
const FALLBACK_BITMAP: [u8; 8] = [0x7e, 0x42, 0x42, 0x42, 0x42, 0x42, 0x7e, 0x00];

/// The rows of `character`. The lowest bit of a row is its leftmost pixel.
fn get_bitmap(character: char) -> [u8; 8] {
    (BASIC_FONTS.get(character))
        .or_else(|| LATIN_FONTS.get(character))
        .or_else(|| GREEK_FONTS.get(character))
        .or_else(|| BOX_FONTS.get(character))
        .or_else(|| BLOCK_FONTS.get(character))
        .unwrap_or(FALLBACK_BITMAP)
}

pub fn render_char(character: char, colour: u32) -> Picture {
    let to_pixels = |row: u8| (0..8).map(move |column| (row >> column & 1 == 1).then_some(colour));
    get_bitmap(character)
        .into_iter()
        .flat_map(to_pixels)
        .collect()
}

/// The number of empty columns on the left of `character`, and its advance width.
fn get_metrics(character: char) -> (i32, i32) {
    match get_bitmap(character)
        .iter()
        .fold(0, |union, row| union | row)
    {
        0 => (0, SPACE_WIDTH),
        columns => {
            let bearing = columns.trailing_zeros() as i32;
            (bearing, 9 - bearing - columns.leading_zeros() as i32)
        }
    }
}

/// The advance width of `character` at scale 1, in pixels.
pub fn measure_char(character: char) -> i32 {
    get_metrics(character).1
}

/// The width of `text` at `scale`, in pixels.
pub fn measure_text(text: &str, scale: i32) -> i32 {
    text.chars().map(measure_char).sum::<i32>() * scale
}

impl Canvas {
    /// Paints one line of `text` from (`x`, `y`), and returns the `x` at which it ends.
    pub fn write(&mut self, mut x: i32, y: i32, text: &str, scale: i32, colour: u32) -> i32 {
        let size = FONT_HEIGHT * scale;
        for character in text.chars() {
            if x >= self.width() {
                break;
            }
            let (bearing, advance) = get_metrics(character);
            let rect = Rect::new(x - bearing * scale, y, size, size);
            self.stamp(rect, &render_char(character, colour));
            x += advance * scale;
        }
        x
    }
}
