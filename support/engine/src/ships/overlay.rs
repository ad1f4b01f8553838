//! Paints what is above the city: routes, ships and labels.

use super::scene::Flier;
use engine_core::art::Sheet;
use engine_core::paint::{Canvas, FONT_HEIGHT, Rect, Viewport, measure_text};

/// The minimum size of a ship in pixels, for when the whole city is on screen.
const MIN_FLIER_SIZE: i32 = 18;
/// The minimum distance between two labels, in pixels.
const LABEL_GAP: i32 = 3;

pub fn paint_route(canvas: &mut Canvas, cells: &[(i32, i32)], colour: u32, viewport: &Viewport) {
    let to_centre = |&(x, y): &(i32, i32)| viewport.rect(x as f32 + 0.5, y as f32 + 0.5);
    let mut paint_dot = |x, y, side: i32| {
        canvas.fill(Rect::new(x - side / 2, y - side / 2, side, side), colour);
    };
    let thickness = (viewport.cell_size / 12).max(1);
    for (from, to) in cells.iter().zip(cells.iter().skip(1)) {
        let (from, to) = (to_centre(from), to_centre(to));
        let (across, down) = (to.x - from.x, to.y - from.y);
        let length = across.abs().max(down.abs());
        for step in 0..length {
            let (x, y) = (across * step / length, down * step / length);
            paint_dot(from.x + x, from.y + y, thickness);
        }
        paint_dot(to.x, to.y, (viewport.cell_size / 3).max(thickness));
    }
}

/// A sprite points up. The inverse rotation maps each screen pixel to a sprite pixel.
pub fn paint_flier(canvas: &mut Canvas, flier: &Flier, sheet: &Sheet, viewport: &Viewport) {
    let Some(sprite) = sheet.find_by_glyph(flier.glyph) else {
        return;
    };
    let (centre, side) = (
        viewport.rect(flier.x + 0.5, flier.y + 0.5),
        viewport.cell_size.max(MIN_FLIER_SIZE),
    );
    let (dx, dy) = (flier.heading.0 as f32, flier.heading.1 as f32);
    let (size, picture) = (sheet.size as f32, sprite.picture(0));
    let scale = size / side as f32 / dx.hypot(dy).max(1.0);
    for (x, y) in (-side..side).flat_map(|y| (-side..side).map(move |x| (x, y))) {
        let (across, down) = ((x as f32 + 0.5) * scale, (y as f32 + 0.5) * scale);
        let column = size / 2.0 + down * dx - across * dy;
        let row = size / 2.0 - across * dx - down * dy;
        if (0.0..size).contains(&column)
            && (0.0..size).contains(&row)
            && let Some(colour) = picture[row as usize * sheet.size + column as usize]
        {
            canvas.fill(Rect::new(centre.x + x, centre.y + y, 1, 1), colour);
        }
    }
}

/// Paints the `labels` that are on screen, except any that would overlap an earlier one.
pub fn paint_labels(canvas: &mut Canvas, labels: &[(f32, f32, String)], viewport: &Viewport) {
    let mut painted: Vec<Rect> = Vec::new();
    for (x, y, text) in labels {
        let (cell, width) = (viewport.rect(*x, *y), measure_text(text, 1));
        let left = cell.x + (cell.width - width) / 2;
        let top = cell.y + (cell.height - FONT_HEIGHT) / 2;
        let bounds = Rect::new(left, top, width + LABEL_GAP, FONT_HEIGHT + LABEL_GAP);
        if bounds.intersects(viewport.area)
            && !painted.iter().any(|other| bounds.intersects(*other))
        {
            canvas.write(left + 1, top + 1, text, 1, 0x10121d);
            canvas.write(left, top, text, 1, 0xf4f4f4);
            painted.push(bounds);
        }
    }
}
