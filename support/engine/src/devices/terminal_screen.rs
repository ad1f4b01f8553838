//! Draws a frame in the terminal: one coloured character to a cell, then the status and controls.

use crossterm::style::{Color, Print, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};
use engine_core::art::{Art, Sheet};
use engine_core::effects::FULL_LIGHT;
use engine_core::hud::{Hud, wrap_status};
use engine_core::map::{FLOOR, WALL};
use engine_core::styled::{Style, StyledText, Wrapper, apply_style};
use engine_core::view::scroll_offset;
use engine_core::{Frame, to_printable};
use std::collections::BTreeSet;
use std::io::{self, Write};

/// The characters of one line on screen, each with its colour.
type Line = Vec<(char, Color)>;

pub struct Screen {
    sheet: Sheet,
    size: (u16, u16),
    lines_on_screen: Vec<Line>,
}

impl Screen {
    pub fn new(art: Art) -> Screen {
        Screen {
            sheet: art.load_sheet(),
            size: (0, 0),
            lines_on_screen: Vec::new(),
        }
    }

    /// Sends only the lines that differ from what is on screen, so nothing flickers.
    pub fn draw_frame(&mut self, frame: &Frame, hud: &Hud) -> io::Result<()> {
        let mut buffer = Vec::new();
        let size = terminal::size()?;
        if std::mem::replace(&mut self.size, size) != size {
            self.lines_on_screen.clear();
            queue!(buffer, Clear(ClearType::All))?;
        }
        let (width, height) = (usize::from(size.0), usize::from(size.1));
        let legend = match hud.phase.is_waiting() {
            true => self.list_legend(&self.render_map(frame, width, height)),
            false => Vec::new(),
        };
        let footer = render_footer(hud, &legend, width);
        let mut lines = self.render_map(frame, width, height.saturating_sub(footer.len()));
        lines.extend(footer);
        lines.resize(height, Line::new());
        for (y, line) in lines.iter().enumerate() {
            if self.lines_on_screen.get(y) != Some(line) {
                queue!(
                    buffer,
                    cursor::MoveTo(0, y as u16),
                    Clear(ClearType::CurrentLine)
                )?;
                for run in line[..line.len().min(width)].chunk_by(|a, b| a.1 == b.1) {
                    let text: String = run.iter().map(|cell| to_printable(cell.0)).collect();
                    queue!(buffer, SetForegroundColor(run[0].1), Print(text))?;
                }
            }
        }
        self.lines_on_screen = lines;
        io::stdout().write_all(&buffer)?;
        io::stdout().flush()
    }

    /// The name of each glyph in `map_lines`, except the wall and the floor.
    fn list_legend(&self, map_lines: &[Line]) -> Vec<StyledText> {
        let glyphs: BTreeSet<char> = map_lines.iter().flatten().map(|cell| cell.0).collect();
        let entities = glyphs
            .into_iter()
            .filter(|glyph| ![WALL, FLOOR].contains(glyph));
        let entries = entities.filter_map(|glyph| {
            let name = &self.sheet.find_by_glyph(glyph)?.name;
            Some(apply_style(&format!("{glyph} {name}"), Style::Label))
        });
        entries.collect()
    }

    /// As much of the map as fits, around the player.
    fn render_map(&self, frame: &Frame, width: usize, height: usize) -> Vec<Line> {
        let get_visible_range = |map: usize, screen: usize, focus: f32| {
            let first = -scroll_offset(map as i32, screen as i32, focus as i32).min(0);
            first..first + map.min(screen) as i32
        };
        let focus = frame.find_focus();
        let columns = get_visible_range(frame.width(), width, focus.0);
        let render_row = |y| {
            columns
                .clone()
                .filter_map(|x| self.render_cell(frame, x, y))
                .collect()
        };
        get_visible_range(frame.height(), height, focus.1)
            .map(render_row)
            .collect()
    }

    fn render_cell(&self, frame: &Frame, x: i32, y: i32) -> Option<(char, Color)> {
        let glyph = frame.get(x, y)?;
        let mut flashes = frame.view.flashes.iter();
        if let Some(flash) = flashes.rfind(|flash| flash.at == (x, y) && flash.is_tinting()) {
            return Some((glyph, to_ansi_colour(flash.colour)));
        }
        let colour = self.sheet.get_colour(glyph);
        Some(match frame.light(x, y) {
            0 => (' ', Color::Reset),
            level => (glyph, dim_colour(colour, level)),
        })
    }
}

/// The lines below the map: the headline, goal and message, `legend`, the status, and the controls.
fn render_footer(hud: &Hud, legend: &[StyledText], width: usize) -> Vec<Line> {
    let wrapper = Wrapper {
        max_width: width as i32,
        measure_char: |_| 1,
        separator: "  ",
    };
    let mut lines = hud.wrap_body(&wrapper);
    // The headline shares the first line if it fits, so that a 21-row map stays whole in 24 rows.
    let mut first_items = vec![apply_style(&hud.headline, hud.headline_style)];
    first_items.extend(lines.first().cloned());
    lines.splice(..lines.len().min(1), wrapper.wrap_items(&first_items));
    lines.extend(wrapper.wrap_items(legend));
    // One line is always reserved, so that a short message does not move the status.
    lines.resize(lines.len().max(1), Vec::new());
    let status = [&[hud.describe_seed()], &hud.status[..]].concat();
    lines.extend(wrap_status(&status, ": ", &wrapper));
    lines.extend(hud.wrap_controls(&wrapper));
    let to_cell = |&(character, style): &(char, Style)| match style {
        Style::Plain | Style::Label => (character, Color::Reset),
        Style::Key => (character, Color::DarkYellow),
        Style::Success => (character, Color::Green),
        Style::Failure => (character, Color::Red),
    };
    lines
        .iter()
        .map(|line| line.iter().map(to_cell).collect())
        .collect()
}

/// The 216 colours have no dark shades, so a dimly lit cell takes one of the 24 greys.
fn dim_colour(colour: u32, level: u8) -> Color {
    const DARKEST_GREY: u8 = 235;
    if level < FULL_LIGHT / 2 {
        return Color::AnsiValue(DARKEST_GREY + level / 16);
    }
    let dim_channel =
        |channel: u8| (u32::from(channel) * u32::from(level) / u32::from(FULL_LIGHT)) as u8;
    to_ansi_colour(u32::from_be_bytes(colour.to_be_bytes().map(dim_channel)))
}

/// The closest of the 216 colours that nearly every terminal has.
fn to_ansi_colour(colour: u32) -> Color {
    let [_, red, green, blue] = colour.to_be_bytes();
    let quantize = |channel: u8| (channel.saturating_sub(35) / 40).max(u8::from(channel > 47));
    Color::AnsiValue(16 + 36 * quantize(red) + 6 * quantize(green) + quantize(blue))
}
