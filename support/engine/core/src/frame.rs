//! One picture of a game: a grid of glyphs, named status values and display hints.

use crate::art::Sheet;
use crate::canvas::Canvas;
use crate::effects::{Figure, Flash};
use crate::sound::Sound;
use crate::viewport::{Camera, Viewport};
use std::fmt::{self, Display, Write};

/// Whether the game is running, lost or won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Playing,
    Dead,
    Won,
}

impl Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            State::Playing => "playing",
            State::Dead => "dead",
            State::Won => "won",
        })
    }
}

/// What a game looks like at one moment.
///
/// It prints as the whole map, an empty line, and one `name: value` to a line:
///
/// ```
/// let mut frame = engine_core::Frame::new(&[vec!['#', '.', '#']]);
/// frame.put(1, 0, '@');
/// frame.status("score", 10);
/// assert_eq!(frame.to_string(), "#@#\n\nstate: playing\nscore: 10\n");
/// ```
pub struct Frame {
    width: usize,
    height: usize,
    cells: Vec<char>,
    values: Vec<(String, String)>,
    pub state: State,
    /// Display hints. They are never printed.
    pub view: View,
}

/// How a device displays a frame.
#[derive(Default)]
pub struct View {
    pub camera: Camera,
    /// Text for the player, such as which key continues.
    pub message: String,
    /// Painted in order over the map. A terminal ignores them.
    pub layers: Vec<Box<dyn Layer>>,
    pub figures: Vec<Figure>,
    pub flashes: Vec<Flash>,
    /// The sounds of the last step.
    pub sounds: Vec<Sound>,
    /// The light level of each cell, row by row. Empty while all cells are fully lit.
    pub(crate) light: Vec<u8>,
    pub(crate) ending: String,
    pub(crate) goal: String,
    pub(crate) control_set: &'static str,
    pub(crate) seed: Option<u64>,
    pub(crate) hidden_status_names: Vec<String>,
}

/// Custom painting over the map, or in place of it.
pub trait Layer {
    fn paint(&self, canvas: &mut Canvas, frame: &Frame, sheet: &Sheet, viewport: &Viewport);

    /// Whether the map's tiles are left unpainted below this layer.
    fn replaces_map(&self) -> bool {
        false
    }
}

impl Frame {
    /// A frame that shows these rows of glyphs. A short row is padded with spaces.
    pub fn new(rows: &[Vec<char>]) -> Frame {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut frame = Frame::filled(width, rows.len(), ' ');
        for (y, row) in rows.iter().enumerate() {
            frame.cells[y * width..][..row.len()].copy_from_slice(row);
        }
        frame
    }

    /// A frame with the same glyph in every cell.
    pub fn filled(width: usize, height: usize, glyph: char) -> Frame {
        Frame {
            width,
            height,
            cells: vec![glyph; width * height],
            values: Vec::new(),
            state: State::Playing,
            view: View::default(),
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Draws `glyph` at (`x`, `y`). Outside the map it draws nothing.
    pub fn put(&mut self, x: i32, y: i32, glyph: char) {
        if let Some(index) = self.index(x, y) {
            self.cells[index] = glyph;
        }
    }

    /// The glyph at (`x`, `y`), or `None` outside the map.
    pub fn get(&self, x: i32, y: i32) -> Option<char> {
        self.index(x, y).map(|index| self.cells[index])
    }

    /// Adds a named value to the status.
    pub fn status(&mut self, name: &str, value: impl Display) {
        self.values.push((name.to_string(), value.to_string()));
    }

    /// Adds a named value for tests: it is printed, but the status bar omits it.
    pub fn hidden_status(&mut self, name: &str, value: impl Display) {
        self.status(name, value);
        self.view.hidden_status_names.push(name.to_string());
    }

    /// The named values, in the order in which they were added.
    pub fn values(&self) -> &[(String, String)] {
        &self.values
    }

    /// Whether the game is displayed as won or lost.
    pub fn is_over(&self) -> bool {
        self.state != State::Playing || !self.view.ending.is_empty()
    }

    /// The row-major index of the cell (`x`, `y`), or `None` outside the map.
    pub fn index(&self, x: i32, y: i32) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The first cell, row by row, that holds one of `glyphs`.
    pub fn find(&self, glyphs: &[char]) -> Option<(i32, i32)> {
        self.find_all(glyphs).next()
    }

    /// Every cell that holds one of `glyphs`, row by row.
    pub fn find_all(&self, glyphs: &[char]) -> impl Iterator<Item = (i32, i32)> {
        let cells = self.cells.iter().enumerate();
        let matches = cells.filter(|(_, cell)| glyphs.contains(cell));
        matches.map(|(index, _)| ((index % self.width) as i32, (index / self.width) as i32))
    }
}

/// Replaces a control character with `?`: a newline would change the frame's shape.
pub fn to_printable(glyph: char) -> char {
    if glyph.is_control() { '?' } else { glyph }
}

impl Display for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut line = String::new();
        for row in self.cells.chunks(self.width.max(1)) {
            line.clear();
            line.extend(row.iter().copied().map(to_printable));
            writeln!(formatter, "{line}")?;
        }
        writeln!(formatter, "\nstate: {}", self.state)?;
        for (name, value) in &self.values {
            let line = format!("{name}: {value}");
            for character in line.trim().chars() {
                formatter.write_char(to_printable(character))?;
            }
            formatter.write_char('\n')?;
        }
        Ok(())
    }
}
