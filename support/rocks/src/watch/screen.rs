//! The terminal during `watch`: fixed lines at the top and bottom, and a body that scrolls.

use cli::ui::{self, DIM};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use std::io::{self, Write};

/// The terminal belongs to `watch` for as long as this lives.
pub struct Screen {
    last_output: Vec<u8>,
}

/// What to show. Each text may hold styles, and lines that are too long.
pub struct Layout<'a> {
    pub top: &'a str,
    pub body: &'a str,
    pub bottom: &'a str,
    /// A line of the body that has to be visible.
    pub selected_line: Option<usize>,
}

impl Screen {
    pub fn enter() -> io::Result<Screen> {
        let mut screen = Screen {
            last_output: Vec::new(),
        };
        screen.resume()?;
        Ok(screen)
    }

    /// Gives the terminal back for as long as another program needs it.
    pub fn suspend<T>(&mut self, run_program: impl FnOnce() -> T) -> io::Result<T> {
        restore_terminal()?;
        let result = run_program();
        self.resume().map(|()| result)
    }

    /// Draws if anything has changed. `scroll` is the body's first line, and is kept within it.
    pub fn draw(&mut self, layout: &Layout, scroll: &mut usize) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let [top, body, bottom] =
            [layout.top, layout.body, layout.bottom].map(|text| wrap_lines(text, width));
        let body_height = usize::from(height)
            .saturating_sub(top.len() + bottom.len() + 2)
            .max(1);
        if let Some(selected_line) = layout.selected_line {
            *scroll = (*scroll).clamp(
                (selected_line + 1).saturating_sub(body_height),
                selected_line,
            );
        }
        *scroll = (*scroll).min(body.len().saturating_sub(body_height));
        let render_separator = |note: &str| format!("{DIM}{note:─^0$}{DIM:#}", usize::from(width));

        let mut lines = top;
        lines.push(render_separator(if *scroll > 0 {
            " ↑ more "
        } else {
            ""
        }));
        let end = lines.len() + body_height;
        lines.extend(body.iter().skip(*scroll).cloned());
        lines.resize(end, String::new());
        lines.push(render_separator(if *scroll + body_height < body.len() {
            " ↓ more "
        } else {
            ""
        }));
        lines.extend(bottom);

        let mut output = Vec::new();
        for (y, line) in (0..height).zip(lines) {
            queue!(output, cursor::MoveTo(0, y), Clear(ClearType::CurrentLine))?;
            match ui::is_colour_enabled() {
                true => write!(output, "{line}{}", anstyle::Reset)?,
                false => write!(output, "{}", anstream::adapter::strip_str(&line))?,
            }
        }
        if output != self.last_output {
            io::stdout().write_all(&output)?;
            self.last_output = output;
        }
        io::stdout().flush()
    }

    fn resume(&mut self) -> io::Result<()> {
        self.last_output.clear();
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = restore_terminal();
    }
}

fn restore_terminal() -> io::Result<()> {
    execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()
}

fn wrap_lines(text: &str, width: u16) -> Vec<String> {
    let lines = textwrap::wrap(text.trim_end(), ui::create_wrap_options(width.into()));
    lines.into_iter().map(String::from).collect()
}
