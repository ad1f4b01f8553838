//! Builds a frame: the glyphs that are printed, and the scene that the window paints.

use crate::map::Map;
use crate::pos::{Direction, Pos};
use engine::Frame;
use engine::ships::{Flier, Scene};
use engine::view::Camera;

/// The number of rows that the camera shows when it is zoomed in.
const ZOOMED_ROW_COUNT: usize = 16;

/// A location in the window, measured in tiles. Unlike a `Pos`, it can be between two tiles.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Point {
        Point {
            x: pos.x as f32,
            y: pos.y as f32,
        }
    }
}

pub struct FrameBuilder {
    pub frame: Frame,
    pub scene: Scene,
}

impl FrameBuilder {
    /// The camera shows all of `map`, unless `follow` is called.
    pub fn new(map: &Map) -> FrameBuilder {
        let rows = map.to_rows();
        let mut frame = Frame::new(&rows);
        frame.view.camera = Camera::Whole;
        let scene = Scene::new(&rows);
        FrameBuilder { frame, scene }
    }

    /// Prints `glyph` at `pos`, and paints its sprite at `point`, over the earlier sprites.
    pub fn draw_sprite(&mut self, glyph: char, pos: Pos, point: Point, heading: Direction) {
        self.frame.put(pos.x, pos.y, glyph);
        let flier = Flier {
            glyph,
            x: point.x,
            y: point.y,
            heading: (heading.dx, heading.dy),
        };
        self.scene.fliers.insert(0, flier);
    }

    /// Paints a line through `positions` in the colour of `glyph`. It is not printed.
    pub fn draw_line(&mut self, glyph: char, positions: &[Pos]) {
        let cells = positions.iter().map(|pos| (pos.x, pos.y)).collect();
        self.scene.routes.push((glyph, cells));
    }

    /// Zooms in on `point`, unless the whole map already fits in the zoomed view.
    pub fn follow(&mut self, point: Point) {
        let (Point { x, y }, rows) = (point, ZOOMED_ROW_COUNT);
        if self.frame.height() > rows || self.frame.width() > 3 * rows {
            self.frame.view.camera = Camera::Follow { x, y, rows };
        }
    }

    pub fn build(mut self) -> Frame {
        self.frame.view.layers.push(Box::new(self.scene));
        self.frame
    }
}
