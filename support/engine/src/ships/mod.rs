//! Renders the ships' game: a city from above, with routes, moving ships and night.

mod city;
mod overlay;
mod scene;

pub use scene::{Flier, Scene};

use engine_core::Frame;
use engine_core::art::{Art, Sheet};
use engine_core::paint::{Canvas, Viewport};
use engine_core::view::Layer;

pub const ART: Art = Art(include_str!("../../art/ships.txt"));

impl Layer for Scene {
    fn paint(&self, canvas: &mut Canvas, frame: &Frame, sheet: &Sheet, viewport: &Viewport) {
        city::paint_ground(canvas, frame, &self.ground, sheet, viewport);
        if let Some(light_radius) = self.night {
            city::paint_night(canvas, &self.fliers, light_radius, viewport);
        }
        for (glyph, cells) in &self.routes {
            overlay::paint_route(canvas, cells, sheet.get_colour(*glyph), viewport);
        }
        for flier in self.fliers.iter().rev() {
            overlay::paint_flier(canvas, flier, sheet, viewport);
        }
        overlay::paint_labels(canvas, &self.labels, viewport);
        let (x, y) = frame.find_focus();
        city::paint_minimap(canvas, self, viewport.rect(x, y), sheet, viewport);
    }
}
