//! Paints a frame's effects over the map: hit points, darkness and flashes.

use crate::art::Sheet;
use crate::canvas::{BACKGROUND, Canvas, Rect};
use crate::effects::{FLASH_TIME, FULL_LIGHT, Figure, Flash};
use crate::font::measure_text;
use crate::frame::Frame;
use crate::viewport::Viewport;

const PIP_COLOUR: u32 = 0xff4f5e;
const PIPS_PER_ROW: i32 = 6;
const MAX_PIPS: u32 = 18;

pub fn paint_effects(canvas: &mut Canvas, frame: &Frame, sheet: &Sheet, viewport: &Viewport) {
    let (columns, rows) = viewport.visible_cells(frame);
    if !frame.view.light.is_empty() {
        for y in rows.clone() {
            for x in columns.clone() {
                let rect = viewport.rect(x as f32, y as f32);
                match frame.light(x, y) {
                    FULL_LIGHT => {}
                    0 => canvas.fill(rect, BACKGROUND),
                    level => canvas.tint(rect, BACKGROUND, FULL_LIGHT - level),
                }
            }
        }
    }
    for figure in &frame.view.figures {
        if columns.contains(&figure.x) && rows.contains(&figure.y) {
            paint_pips(canvas, figure, viewport);
        }
    }
    for flash in &frame.view.flashes {
        paint_flash(canvas, flash, sheet, viewport);
    }
}

fn paint_pips(canvas: &mut Canvas, figure: &Figure, viewport: &Viewport) {
    let cell = viewport.rect(figure.x as f32, figure.y as f32);
    let (count, pitch) = (figure.pips.min(MAX_PIPS) as i32, cell.width / PIPS_PER_ROW);
    let left = cell.x + (cell.width - count.min(PIPS_PER_ROW) * pitch) / 2;
    for pip in 0..count {
        let x = left + pip % PIPS_PER_ROW * pitch;
        let y = cell.y - (1 + pip / PIPS_PER_ROW) * pitch;
        canvas.fill(Rect::new(x, y, pitch, pitch), BACKGROUND);
        canvas.fill(Rect::new(x + 1, y + 1, pitch - 2, pitch - 2), PIP_COLOUR);
    }
}

fn paint_flash(canvas: &mut Canvas, flash: &Flash, sheet: &Sheet, viewport: &Viewport) {
    let (x, y) = (flash.at.0 as f32, flash.at.1 as f32);
    let progress = flash.age.div_duration_f32(FLASH_TIME);
    if flash.is_tinting() {
        let opacity = 150.0 - 400.0 * progress;
        canvas.tint(viewport.rect(x, y), flash.colour, opacity as u8);
        if let Some(spark) = sheet.find_by_name("spark") {
            let (from_x, from_y) = (flash.from.0 as f32, flash.from.1 as f32);
            let midpoint = viewport.rect((x + from_x) / 2.0, (y + from_y) / 2.0);
            canvas.stamp(midpoint, spark.picture((progress * 6.0) as usize));
        }
    }
    let label_rect = viewport.rect(x, y - 0.6 - progress * 0.7);
    let scale = (label_rect.width / 16).max(1);
    let left = label_rect.x + (label_rect.width - measure_text(&flash.label, scale)) / 2;
    for (offset, colour) in [(scale, BACKGROUND), (0, flash.colour)] {
        canvas.write(
            left + offset,
            label_rect.y + offset,
            &flash.label,
            scale,
            colour,
        );
    }
}
