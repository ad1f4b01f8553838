//! Paints the map: a sprite for each glyph on screen.

use crate::art::{DEFAULT_GLYPH_COLOUR, Sheet};
use crate::canvas::{BACKGROUND, Canvas, Rect};
use crate::effects::Figure;
use crate::font::{FONT_HEIGHT, render_char};
use crate::frame::Frame;
use crate::hash::hash_to_byte;
use crate::map::WALL;
use crate::viewport::Viewport;

/// The number of variants of a glyph. A sprite with fewer pictures repeats them.
const VARIANT_COUNT: usize = 4;
const WALL_TOP: &str = "wall top";
const SOLID_GROUND: &str = "solid ground";

/// A cell's glyph, the name of a sprite that overrides it, and a picture index.
type TileKey = (char, Option<&'static str>, usize);

pub fn paint_tiles(canvas: &mut Canvas, frame: &Frame, sheet: &Sheet, viewport: &Viewport) {
    // Each tile is scaled once per frame, and cached.
    let mut tiles: Vec<(TileKey, Canvas)> = Vec::new();
    let mut paint_tile = |x: i32, y: i32, key: TileKey| {
        let cached_index = tiles.iter().position(|(cached, _)| *cached == key);
        let index = cached_index.unwrap_or_else(|| {
            tiles.push((key, render_tile(sheet, key, viewport.cell_size)));
            tiles.len() - 1
        });
        let rect = viewport.rect(x as f32, y as f32);
        canvas.copy(rect.x, rect.y, &tiles[index].1);
    };
    let get_visible_glyph = |x, y| frame.get(x, y).filter(|&glyph| glyph != ' ');
    let has_depth = sheet.find_by_name(WALL_TOP).is_some();
    let (columns, rows) = viewport.visible_cells(frame);
    for y in rows.clone() {
        for x in columns.clone() {
            let Some(glyph) = get_visible_glyph(x, y) else {
                continue;
            };
            let name = (has_depth && glyph == WALL).then(|| choose_wall_sprite(frame, x, y));
            paint_tile(x, y, (glyph, name.flatten(), choose_variant(x, y)));
        }
    }
    for &Figure { x, y, pose, .. } in &frame.view.figures {
        if let Some(glyph) =
            get_visible_glyph(x, y).filter(|_| columns.contains(&x) && rows.contains(&y))
        {
            paint_tile(x, y, (glyph, None, pose));
        }
    }
}

/// The sprite that replaces the wall at (`x`, `y`). A wall's front shows only above an open cell.
fn choose_wall_sprite(frame: &Frame, x: i32, y: i32) -> Option<&'static str> {
    let is_open = |x, y| frame.get(x, y).is_some_and(|it| it != WALL) && frame.light(x, y) > 0;
    if is_open(x, y + 1) {
        None
    } else if (0..9).any(|neighbour| is_open(x - 1 + neighbour % 3, y - 1 + neighbour / 3)) {
        Some(WALL_TOP)
    } else {
        Some(SOLID_GROUND)
    }
}

/// A pseudo-random picture index that depends only on (`x`, `y`).
fn choose_variant(x: i32, y: i32) -> usize {
    hash_to_byte(x as u32 ^ (y as u32).wrapping_mul(0x85eb_ca6b)) as usize % VARIANT_COUNT
}

fn render_tile(sheet: &Sheet, (glyph, name, variant): TileKey, cell_size: i32) -> Canvas {
    let mut tile = Canvas::default();
    tile.reset(cell_size, cell_size, BACKGROUND);
    let bounds = Rect::new(0, 0, cell_size, cell_size);
    if let Some(floor) = sheet.find_floor() {
        tile.stamp(bounds, floor.picture(variant));
    }
    let named = name.and_then(|name| sheet.find_by_name(name));
    match named.or_else(|| sheet.find_by_glyph(glyph)) {
        Some(sprite) => tile.stamp(bounds, sprite.picture(variant)),
        None => {
            let side = (cell_size / FONT_HEIGHT * FONT_HEIGHT).max(cell_size.min(FONT_HEIGHT));
            let margin = (cell_size - side) / 2;
            let rect = Rect::new(margin, margin, side, side);
            tile.stamp(rect, &render_char(glyph, DEFAULT_GLYPH_COLOUR));
        }
    }
    tile
}
