//! The data that a lesson supplies to the ships' renderer.

use engine_core::Frame;

/// A sprite at a position between cells, rotated to its heading.
pub struct Flier {
    pub glyph: char,
    pub x: f32,
    pub y: f32,
    /// Its direction, as a step in x and y.
    pub heading: (i32, i32),
}

/// All that the window adds to a frame of the ships' game.
pub struct Scene {
    /// The map without what flies over it. Whatever else the frame prints is left to this scene.
    pub ground: Frame,
    /// Lines through cells, each in the colour of a glyph.
    pub routes: Vec<(char, Vec<(i32, i32)>)>,
    pub fliers: Vec<Flier>,
    /// Short texts, each centred on a position. One that would overlap an earlier one is omitted.
    pub labels: Vec<(f32, f32, String)>,
    /// At night, the light radius of the first flier, in cells.
    pub night: Option<i32>,
}

impl Scene {
    pub fn new(rows: &[Vec<char>]) -> Scene {
        Scene {
            ground: Frame::new(rows),
            routes: Vec::new(),
            fliers: Vec::new(),
            labels: Vec::new(),
            night: None,
        }
    }
}
