//! The methods that add display hints to a frame. No hint is printed.

use crate::art::Sheet;
use crate::canvas::Canvas;
use crate::effects::{FULL_LIGHT, Figure, Flash};
use crate::frame::{Frame, Layer};
use crate::sound::Sound;
use crate::viewport::{Camera, Viewport};
use std::time::Duration;

/// The glyphs that the camera keeps on screen by default.
const PLAYER_GLYPHS: [char; 2] = ['@', 'X'];
/// Out of 255, so that the cell's sprite stays visible.
const HIGHLIGHT_OPACITY: u8 = 190;

impl Frame {
    /// Displays `message` to the player, wrapped to the width of the screen.
    pub fn say(&mut self, message: &str) {
        self.view.message = message.to_string();
    }

    /// Displays the game as over, with `headline` in place of "You died" or "You won". Unless
    /// `state` is `Won`, the game is displayed as lost.
    pub fn show_ending(&mut self, headline: &str) {
        self.view.ending = headline.to_string();
    }

    /// Displays `goal` in place of the lesson's. Live play waits for a key at each new goal.
    pub fn show_goal(&mut self, goal: &str) {
        self.view.goal = goal.to_string();
    }

    /// Displays the lesson's control set `name` in place of its default controls.
    pub fn show_controls(&mut self, name: &'static str) {
        self.view.control_set = name;
    }

    /// Displays `seed` as the seed of the current game. A game that restarts itself calls this.
    pub fn show_seed(&mut self, seed: u64) {
        self.view.seed = Some(seed);
    }

    /// Selects picture `pose` of the sprite at (`x`, `y`), and displays `pips` hit points above it.
    pub fn figure(&mut self, x: i32, y: i32, pose: usize, pips: u32) {
        self.view.figures.push(Figure { x, y, pose, pips });
    }

    /// Starts a [`Flash`] for an event of the last step, in a `colour` such as `0xff0000`.
    pub fn flash(&mut self, from: (i32, i32), at: (i32, i32), label: &str, colour: u32) {
        self.view.flashes.push(Flash {
            from,
            at,
            label: label.to_string(),
            colour,
            age: Duration::ZERO,
        });
    }

    /// Tints the cell (`x`, `y`) with a `colour` such as `0xffcd75`, in the window only.
    pub fn highlight(&mut self, x: i32, y: i32, colour: u32) {
        self.view.layers.push(Box::new(Highlight { x, y, colour }));
    }

    /// Plays `sound` once, for an event of the last step.
    pub fn play(&mut self, sound: Sound) {
        self.view.sounds.push(sound);
    }

    /// Sets the light `level` of the cell (`x`, `y`), from 0 for black to [`FULL_LIGHT`].
    pub fn set_light(&mut self, x: i32, y: i32, level: u8) {
        if let Some(index) = self.index(x, y) {
            let cell_count = self.width() * self.height();
            self.view.light.resize(cell_count, FULL_LIGHT);
            self.view.light[index] = level;
        }
    }

    /// The light level of the cell (`x`, `y`).
    pub fn light(&self, x: i32, y: i32) -> u8 {
        let level = self
            .index(x, y)
            .and_then(|index| self.view.light.get(index));
        level.copied().unwrap_or(FULL_LIGHT)
    }

    /// The map position that stays on screen when the whole map does not fit.
    pub fn find_focus(&self) -> (f32, f32) {
        match self.view.camera {
            Camera::Follow { x, y, .. } => (x, y),
            Camera::Auto | Camera::Whole => {
                let (x, y) = self.find(&PLAYER_GLYPHS).unwrap_or((0, 0));
                (x as f32, y as f32)
            }
        }
    }
}

struct Highlight {
    x: i32,
    y: i32,
    colour: u32,
}

impl Layer for Highlight {
    fn paint(&self, canvas: &mut Canvas, _: &Frame, _: &Sheet, viewport: &Viewport) {
        let cell = viewport.rect(self.x as f32, self.y as f32);
        canvas.tint(cell, self.colour, HIGHLIGHT_OPACITY);
    }
}
