//! The error type for an invalid command line or input.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

/// An error in a flag, a script or a file. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub fn new(message: impl Display) -> Error {
        Error(message.to_string())
    }

    pub(crate) fn from_write_failure(path: &Path, error: io::Error) -> Error {
        Error(format!("cannot write {}: {error}", path.display()))
    }

    /// Prefixes the message with `location`, such as a path or a line number.
    pub fn at(self, location: impl Display) -> Error {
        Error(format!("{location}: {}", self.0))
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<lexopt::Error> for Error {
    fn from(error: lexopt::Error) -> Error {
        Error(format!("{error} (--help lists the flags)"))
    }
}

/// Prints `error` to standard error, and exits with status 2.
pub fn fail(error: impl Display) -> ! {
    eprintln!("error: {error}");
    std::process::exit(2)
}

/// Quotes `word` for an error message: truncated, and with control characters escaped.
pub(crate) fn quote_word(word: &str) -> String {
    const MAX_CHARS: usize = 40;
    let mut escaped = String::new();
    for character in word.chars().take(MAX_CHARS) {
        if character.is_control() || (character.is_whitespace() && character != ' ') {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    let ellipsis = word.chars().nth(MAX_CHARS).map_or("", |_| "...");
    format!("`{escaped}{ellipsis}`")
}
