//! Terminal output and prompts: styles, the command's own name, and paths as the user types them.

use anstyle::{AnsiColor, Style};
use std::env;
use std::fmt::{self, Display};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

pub const SUCCESS: Style = AnsiColor::Green.on_default().bold();
pub const ERROR: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
const COMMAND: Style = AnsiColor::Cyan.on_default();

/// Passes [`get_command_name`] from `rocks` to `rocks-classroom`.
pub const COMMAND_NAME_VARIABLE: &str = "ROCKS_COMMAND_NAME";
const LINE_WIDTH: usize = 80;

/// Like `println!`, but strips styles where colour is off, and ignores a closed pipe.
#[macro_export]
macro_rules! print_line {
    ($($arguments:tt)*) => {
        $crate::ui::write_line(format_args!($($arguments)*))
    };
}

pub fn write_line(line: fmt::Arguments) {
    let _ = writeln!(anstream::stdout(), "{line}");
}

pub fn print_error(error: &anyhow::Error) {
    let _ = writeln!(anstream::stderr(), "{ERROR}error:{ERROR:#} {error:#}");
}

pub fn print_warning(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{WARNING}warning:{WARNING:#} {message}");
}

pub fn is_colour_enabled() -> bool {
    anstream::stdout().current_choice() != anstream::ColorChoice::Never
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Prompts for a line. Returns it in lower case, or `None` at the end of the input.
pub fn prompt_line(question: impl Display) -> io::Result<Option<String>> {
    write!(anstream::stdout(), "{question} ")?;
    io::stdout().flush()?;
    let mut answer = String::new();
    let length = io::stdin().read_line(&mut answer)?;
    Ok((length > 0).then(|| answer.trim().to_lowercase()))
}

/// What the user typed to start this command.
pub fn get_command_name() -> String {
    let is_cargo_run = env::var("CARGO_PKG_NAME").is_ok_and(|package| package == "rocks");
    env::var(COMMAND_NAME_VARIABLE).unwrap_or(
        if is_cargo_run {
            "cargo run --"
        } else {
            "rocks"
        }
        .into(),
    )
}

/// Styles text that the user can type.
pub fn highlight_command(text: impl Display) -> String {
    format!("{COMMAND}{text}{COMMAND:#}")
}

/// One of this program's commands, as the user would type it.
pub fn format_command(arguments: impl Display) -> String {
    highlight_command(format!("{} {arguments}", get_command_name()))
}

/// The working directory as the shell names it, which keeps a symlinked `my-work` in its course.
pub fn get_working_directory() -> io::Result<PathBuf> {
    let physical = env::current_dir()?;
    let logical = env::var_os("PWD")
        .map(PathBuf::from)
        .filter(|path| path.is_absolute());
    Ok(logical
        .filter(|path| path.canonicalize().is_ok_and(|real| real == physical))
        .unwrap_or(physical))
}

/// A path from the working directory if it is below it, or else in full.
pub fn format_path(path: &Path) -> String {
    match path.strip_prefix(get_working_directory().unwrap_or_default()) {
        Ok(relative) if relative.as_os_str().is_empty() => ".".to_string(),
        Ok(relative) => relative.display().to_string(),
        Err(_) => path.display().to_string(),
    }
}

/// Wraps prose to the width of a terminal, with `indent` before each line.
pub fn wrap_text(prose: &str, indent: &str) -> String {
    let options = create_wrap_options(LINE_WIDTH).initial_indent(indent);
    textwrap::fill(prose, options.subsequent_indent(indent))
}

/// Lines break at spaces only, because the names of rules contain hyphens.
pub fn create_wrap_options(width: usize) -> textwrap::Options<'static> {
    textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
