//! Converts a frame to pixels. It uses no device, so a window, a page and `--picture` match.

mod effects;
mod layout;
mod text;
mod tiles;

pub use crate::canvas::{BACKGROUND, Canvas, Rect};
pub use crate::font::{FONT_HEIGHT, measure_text};
pub use crate::viewport::Viewport;

use crate::art::{Art, Sheet};
use crate::frame::Frame;
use crate::hud::Hud;
use crate::script::Input;
use crate::viewport::Camera;
use text::StatusBar;

/// The largest initial size of the map, so that a new window fits on a 1280 x 720 screen.
pub const MAX_MAP_AREA: (i32, i32) = (1200, 560);
/// The width that the status bar needs at its smallest font scale.
pub const MIN_PICTURE_WIDTH: i32 = 420;

/// Paints the frames of one game.
pub struct Painter {
    sheet: Sheet,
    canvas: Canvas,
    /// The height of the status bar. At one canvas size it never shrinks, so the map does not
    /// jump while a status value comes and goes.
    bar_height: i32,
}

impl Painter {
    pub fn new(art: Art) -> Painter {
        Painter {
            sheet: art.load_sheet(),
            canvas: Canvas::default(),
            bar_height: 0,
        }
    }

    /// The pixels of the last painted frame.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// A canvas size without margins for `frame`, with at most `max_area` pixels for the map.
    pub fn choose_size(
        &self,
        frame: &Frame,
        hud: Option<&Hud>,
        min_width: i32,
        max_area: (i32, i32),
    ) -> (i32, i32) {
        let mut width = max_area.0.clamp(min_width, MAX_MAP_AREA.0);
        let mut height = max_area.1.min(MAX_MAP_AREA.1);
        let is_following = matches!(frame.view.camera, Camera::Follow { .. });
        if !is_following && !is_map_replaced(frame) {
            let viewport = Viewport::new(frame, &self.sheet, Rect::new(0, 0, width, height));
            width = (frame.width() as i32 * viewport.cell_size).clamp(min_width, width);
            height = (frame.height() as i32 * viewport.cell_size).min(height);
        }
        let bar_height = hud.map_or(0, |hud| StatusBar::new(hud, width).height());
        (width, height + bar_height)
    }

    /// The input for a click on `pixel` of the last painted frame. `None` outside the map.
    pub fn convert_click(&self, frame: &Frame, pixel: (i32, i32)) -> Option<Input> {
        let viewport = self.create_viewport(frame);
        let (x, y) = viewport.cell_at(pixel.0, pixel.1);
        let is_on_map = pixel.1 < viewport.area.height && frame.get(x, y).is_some();
        is_on_map.then_some(Input::Click { x, y })
    }

    /// Paints `frame` on a canvas of `size`. Without a `hud`, it paints only the map.
    pub fn paint_frame(&mut self, frame: &Frame, hud: Option<&Hud>, size: (i32, i32)) -> &Canvas {
        let bar = hud.map(|hud| StatusBar::new(hud, size.0));
        self.reset_canvas(size, bar.as_ref());
        let viewport = self.create_viewport(frame);
        let canvas = &mut self.canvas;
        if !is_map_replaced(frame) {
            tiles::paint_tiles(canvas, frame, &self.sheet, &viewport);
            effects::paint_effects(canvas, frame, &self.sheet, &viewport);
        }
        for layer in &frame.view.layers {
            layer.paint(canvas, frame, &self.sheet, &viewport);
        }
        if let Some((hud, bar)) = hud.zip(bar) {
            text::paint_banner(canvas, hud, frame, &viewport);
            bar.paint(canvas, viewport.area.height);
        }
        canvas
    }

    fn reset_canvas(&mut self, size: (i32, i32), bar: Option<&StatusBar>) {
        let is_same_size = size == (self.canvas.width(), self.canvas.height());
        let min_bar_height = if is_same_size { self.bar_height } else { 0 };
        self.bar_height = bar.map_or(0, |bar| bar.height().max(min_bar_height));
        self.canvas.reset(size.0, size.1, BACKGROUND);
    }

    fn create_viewport(&self, frame: &Frame) -> Viewport {
        let map_height = (self.canvas.height() - self.bar_height).max(0);
        let area = Rect::new(0, 0, self.canvas.width(), map_height);
        Viewport::new(frame, &self.sheet, area)
    }
}

fn is_map_replaced(frame: &Frame) -> bool {
    frame.view.layers.iter().any(|layer| layer.replaces_map())
}
