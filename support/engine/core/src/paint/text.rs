//! Paints the heads-up display: a status bar below the map, and a banner over it.

use crate::canvas::{Canvas, Rect};
use crate::font::{FONT_HEIGHT, measure_char};
use crate::frame::Frame;
use crate::hud::{Hud, Phase, wrap_status};
use crate::styled::{Style, StyledText, Wrapper, apply_style};
use crate::viewport::Viewport;

const PANEL_COLOUR: u32 = 0x161a2b;
const BORDER_COLOUR: u32 = 0x333c57;
const BANNER_OPACITY: u8 = 225;

// Distances in font pixels, before scaling.
const MARGIN: i32 = 5;
const LINE_HEIGHT: i32 = 12;
const MAX_BANNER_WIDTH: i32 = 440;

/// The status values, the controls and the seed, laid out for one canvas width.
pub struct StatusBar {
    scale: i32,
    wrapper: Wrapper,
    lines: Vec<StyledText>,
    /// The lesson's name and the seed, right-aligned on the line at `caption_index`.
    caption: StyledText,
    caption_index: usize,
}

impl StatusBar {
    pub fn new(hud: &Hud, width: i32) -> StatusBar {
        let scale = choose_font_scale(width);
        let wrapper = create_wrapper(width / scale - 2 * MARGIN);
        let mut lines = wrap_status(&hud.status, " ", &wrapper);
        lines.extend(hud.wrap_controls(&wrapper));

        let (seed_name, seed) = hud.describe_seed();
        let short_caption = apply_style(&format!("{seed_name} {seed}"), Style::Label);
        let name = apply_style(&format!("{}   ", hud.lesson_name), Style::Label);
        let captions = [
            [name, short_caption.clone()].concat(),
            short_caption.clone(),
        ];
        let placement = lines.iter().enumerate().find_map(|(index, line)| {
            let caption = captions
                .iter()
                .find(|caption| wrapper.can_append(line, caption))?;
            Some((caption.clone(), index))
        });
        let (caption, caption_index) = placement.unwrap_or((short_caption, lines.len()));
        StatusBar {
            scale,
            wrapper,
            lines,
            caption,
            caption_index,
        }
    }

    pub fn height(&self) -> i32 {
        let line_count = self.lines.len().max(self.caption_index + 1) as i32;
        ((line_count - 1) * LINE_HEIGHT + FONT_HEIGHT + 2 * MARGIN) * self.scale
    }

    /// Paints the bar from the pixel row `top` to the bottom of `canvas`.
    pub fn paint(&self, canvas: &mut Canvas, top: i32) {
        let (width, scale) = (canvas.width(), self.scale);
        canvas.fill(
            Rect::new(0, top, width, canvas.height() - top),
            PANEL_COLOUR,
        );
        canvas.fill(Rect::new(0, top, width, scale), BORDER_COLOUR);
        let to_y = |line_index: usize| top + (MARGIN + line_index as i32 * LINE_HEIGHT) * scale;
        for (index, line) in self.lines.iter().enumerate() {
            paint_line(canvas, MARGIN * scale, to_y(index), line, scale);
        }
        let caption_x = width - (self.wrapper.measure_text(&self.caption) + MARGIN) * scale;
        paint_line(
            canvas,
            caption_x,
            to_y(self.caption_index),
            &self.caption,
            scale,
        );
    }
}

/// Paints the headline, goal, message and prompt at the edge of the map farthest from the player.
pub fn paint_banner(canvas: &mut Canvas, hud: &Hud, frame: &Frame, viewport: &Viewport) {
    let area = viewport.area;
    let max_scale = choose_font_scale(area.width);
    if hud.phase == Phase::Over {
        canvas.outline(area, 3 * max_scale, to_colour(hud.headline_style));
    }
    // The largest font that leaves half of the map uncovered, or else the smallest.
    let mut banner = Banner::new(hud, area.width, max_scale);
    while banner.scale > 1 && banner.height() > area.height / 2 {
        banner = Banner::new(hud, area.width, banner.scale - 1);
    }
    let (x, y) = frame.find_focus();
    let is_player_in_top_half = viewport.rect(x, y).y + viewport.cell_size / 2 < area.height / 2;
    let margin = MARGIN * banner.scale;
    let top = match is_player_in_top_half {
        true => (area.height - banner.height() - margin).max(0),
        false => margin,
    };
    banner.paint(canvas, top);
}

struct Banner {
    scale: i32,
    /// Each line with its font scale, and its width in pixels.
    lines: Vec<(StyledText, i32, i32)>,
}

impl Banner {
    fn new(hud: &Hud, canvas_width: i32, scale: i32) -> Banner {
        let text_width = (canvas_width / scale - 6 * MARGIN).min(MAX_BANNER_WIDTH);
        let mut wrapper = create_wrapper(text_width);
        if hud.phase.is_waiting() {
            wrapper = balance_lines(hud, wrapper);
        }
        let headline = apply_style(&hud.headline, hud.headline_style);
        let headline = create_wrapper(text_width / 2).wrap_paragraph(&headline);
        let mut lines = Vec::new();
        for (paragraph, scale) in [(headline, 2 * scale), (hud.wrap_body(&wrapper), scale)] {
            for line in paragraph {
                let width = wrapper.measure_text(&line) * scale;
                lines.push((line, scale, width));
            }
        }
        Banner { scale, lines }
    }

    fn height(&self) -> i32 {
        let margin = MARGIN * self.scale;
        let line_heights = self
            .lines
            .iter()
            .map(|(_, scale, _)| FONT_HEIGHT * scale + margin);
        margin + line_heights.sum::<i32>()
    }

    fn paint(&self, canvas: &mut Canvas, mut top: i32) {
        let Some(text_width) = self.lines.iter().map(|(_, _, width)| *width).max() else {
            return;
        };
        let margin = MARGIN * self.scale;
        let width = text_width + 4 * margin;
        let panel = Rect::new((canvas.width() - width) / 2, top, width, self.height());
        canvas.tint(panel, PANEL_COLOUR, BANNER_OPACITY);
        for (line, scale, width) in &self.lines {
            paint_line(
                canvas,
                (canvas.width() - width) / 2,
                top + margin,
                line,
                *scale,
            );
            top += FONT_HEIGHT * scale + margin;
        }
    }
}

/// The narrowest wrapper that needs no more lines than `widest`, so that no line is much shorter.
fn balance_lines(hud: &Hud, widest: Wrapper) -> Wrapper {
    let count_lines = |width: i32| hud.wrap_body(&create_wrapper(width)).len();
    let line_count = count_lines(widest.max_width);
    let widths: Vec<i32> = (0..widest.max_width).collect();
    create_wrapper(widths.partition_point(|&width| count_lines(width) > line_count) as i32)
}

fn choose_font_scale(canvas_width: i32) -> i32 {
    (canvas_width / 800 + 1).min(3)
}

fn create_wrapper(max_width: i32) -> Wrapper {
    Wrapper {
        max_width,
        measure_char,
        separator: "   ",
    }
}

fn to_colour(style: Style) -> u32 {
    match style {
        Style::Plain => 0xf4f4f4,
        Style::Label => 0x94a3bd,
        Style::Key => 0xffcd75,
        Style::Success => 0xa7f070,
        Style::Failure => 0xff6b6b,
    }
}

fn paint_line(canvas: &mut Canvas, mut x: i32, y: i32, line: &StyledText, scale: i32) {
    for run in line.chunk_by(|a, b| a.1 == b.1) {
        let text: String = run.iter().map(|cell| cell.0).collect();
        x = canvas.write(x, y, &text, scale, to_colour(run[0].1));
    }
}
