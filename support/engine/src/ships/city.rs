//! Paints the city: the sides of its buildings, its night, and its minimap.

use super::scene::{Flier, Scene};
use engine_core::Frame;
use engine_core::art::Sheet;
use engine_core::map::WALL;
use engine_core::paint::{BACKGROUND, Canvas, Rect, Viewport};

const SHADOW_COLOUR: u32 = 0x03040f;
const MAX_NIGHT_OPACITY: f32 = 205.0;
/// The light radius of every flier except the first, in cells.
const DEFAULT_LIGHT_RADIUS: f32 = 2.5;
const MARGIN: i32 = 10;

/// The sprite that a building gets on each side that faces a street.
const SIDES: [(i32, i32, &str); 4] = [
    (0, -1, "north"),
    (-1, 0, "west"),
    (1, 0, "east"),
    (0, 1, "south"),
];

pub fn paint_ground(
    canvas: &mut Canvas,
    frame: &Frame,
    ground: &Frame,
    sheet: &Sheet,
    viewport: &Viewport,
) {
    let sides = SIDES.map(|(dx, dy, name)| (dx, dy, sheet.find_by_name(name)));
    let is_wall = |x, y| ground.get(x, y).is_none_or(|glyph| glyph == WALL);
    let (columns, rows) = viewport.visible_cells(ground);
    for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let (rect, glyph) = (viewport.rect(x as f32, y as f32), ground.get(x, y));
        if glyph != frame.get(x, y) {
            let sprites = [
                sheet.find_floor(),
                glyph.and_then(|glyph| sheet.find_by_glyph(glyph)),
            ];
            for sprite in sprites.into_iter().flatten() {
                canvas.stamp(rect, sprite.picture(0));
            }
        }
        if is_wall(x, y) {
            for (dx, dy, side) in sides {
                if let Some(side) =
                    side.filter(|_| viewport.cell_size > 3 && !is_wall(x + dx, y + dy))
                {
                    canvas.stamp(rect, side.picture((x * 7 + y * 3 + x / 3) as usize));
                }
            }
        } else if is_wall(x - 1, y) {
            let width = viewport.cell_size / 3;
            canvas.tint(Rect { width, ..rect }, SHADOW_COLOUR, 70);
        }
    }
}

pub fn paint_night(canvas: &mut Canvas, fliers: &[Flier], light_radius: i32, viewport: &Viewport) {
    let (block_size, corner) = ((viewport.cell_size / 3).max(4), viewport.rect(0.5, 0.5));
    let to_cells = |pixels: i32| (pixels + block_size / 2) as f32 / viewport.cell_size as f32;
    for top in (0..viewport.area.height).step_by(block_size as usize) {
        for left in (0..viewport.area.width).step_by(block_size as usize) {
            let (x, y) = (to_cells(left - corner.x), to_cells(top - corner.y));
            let (mut darkness, mut radius) = (1.0_f32, light_radius as f32 + 2.0);
            for flier in fliers {
                let (dx, dy) = (flier.x - x, flier.y - y);
                darkness = darkness.min((dx * dx + dy * dy) / (radius * radius));
                radius = DEFAULT_LIGHT_RADIUS;
            }
            let opacity = (darkness * MAX_NIGHT_OPACITY) as u8;
            canvas.tint(
                Rect::new(left, top, block_size, block_size),
                SHADOW_COLOUR,
                opacity,
            );
        }
    }
}

/// The whole city in a corner, whenever only a part of it is on screen.
pub fn paint_minimap(
    canvas: &mut Canvas,
    scene: &Scene,
    focus: Rect,
    sheet: &Sheet,
    viewport: &Viewport,
) {
    let (ground, area) = (&scene.ground, viewport.area);
    let (width, height) = (ground.width() as i32, ground.height() as i32);
    let (columns, rows) = viewport.visible_cells(ground);
    if columns == (0..width) && rows == (0..height) {
        return;
    }
    let max_size = (area.width / 5).min(area.height * 2 / 5) as f32;
    let fitting_scale = max_size / width.max(height) as f32;
    let scale = fitting_scale.min(fitting_scale.floor().max(1.0));
    let to_pixels = |cells: i32| (cells as f32 * scale) as i32;
    let (right, top) = (area.width - to_pixels(width) - MARGIN, MARGIN);
    let hides_focus = focus.x + 3 * viewport.cell_size > right
        && focus.y - 2 * viewport.cell_size < to_pixels(height);
    let left = if hides_focus { MARGIN } else { right };
    let to_canvas_rect = |x, y, width, height| Rect::new(left + x, top + y, width, height);

    let wall_colour = sheet.get_colour(WALL);
    canvas.fill(
        to_canvas_rect(-2, -2, to_pixels(width) + 4, to_pixels(height) + 4),
        0xc5d0e0,
    );
    for (x, y) in (0..to_pixels(height)).flat_map(|y| (0..to_pixels(width)).map(move |x| (x, y))) {
        let glyph = ground.get((x as f32 / scale) as i32, (y as f32 / scale) as i32);
        let colour = if glyph == Some(WALL) {
            wall_colour
        } else {
            BACKGROUND
        };
        canvas.fill(to_canvas_rect(x, y, 1, 1), colour);
    }
    let (x, y) = (to_pixels(columns.start), to_pixels(rows.start));
    let visible_rect = to_canvas_rect(x, y, to_pixels(columns.end) - x, to_pixels(rows.end) - y);
    canvas.tint(visible_rect, 0xffffff, 50);
    for flier in scene.fliers.iter().rev() {
        let (x, y) = (flier.x as i32, flier.y as i32);
        if ground.get(x, y).is_some() {
            canvas.fill(
                to_canvas_rect(to_pixels(x) - 1, to_pixels(y) - 1, 4, 4),
                sheet.get_colour(flier.glyph),
            );
        }
    }
}
