//! Input written as words, such as `left left wait 500ms`.

use crate::error::{Error, quote_word};
use crate::key::Key;
use std::fmt::{self, Display};
use std::time::Duration;

/// The maximum word count of a script.
pub const MAX_WORDS: usize = 1_000_000;
/// The maximum sum of a script's time steps.
pub const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);

const NAMED_KEYS: [(&str, Key); 11] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("wait", Key::Wait),
    ("enter", Key::Enter),
    ("tab", Key::Tab),
    ("esc", Key::ESCAPE),
    ("backspace", Key::BACKSPACE),
    ("comma", Key::Letter(',')),
    ("semicolon", Key::Letter(';')),
];

/// One input to a game, and one word of a script. A key is stored as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Time(Duration),
    Click { x: i32, y: i32 },
}

impl Input {
    /// The input that a game without raw keys receives for this one, if any.
    pub fn to_standard(self) -> Option<Input> {
        match self {
            Input::Key(key) => key.to_standard().map(Input::Key),
            other => Some(other),
        }
    }
}

/// Parses `script`, whose words are separated by whitespace, commas or semicolons. Only a
/// single character keeps its letter case.
pub fn parse(script: &str) -> Result<Vec<Input>, Error> {
    let words = script
        .split(|character: char| character.is_whitespace() || matches!(character, ',' | ';'))
        .filter(|word| !word.is_empty());
    let mut inputs = Vec::new();
    for (number, word) in (1..).zip(words).take(MAX_WORDS + 1) {
        let input = parse_word(word).ok_or_else(|| {
            Error::new(format!(
                "word {number}, {}, is not a key or a time; use left, right, up, down, wait, \
                 enter, tab, esc, backspace, a single character, or a whole time such as 500ms or 3s",
                quote_word(word)
            ))
        })?;
        inputs.push(input);
    }
    check_limits(&inputs)?;
    Ok(inputs)
}

/// Formats `inputs` as a script that [`parse`] accepts.
pub fn write(inputs: &[Input]) -> String {
    let words: Vec<String> = inputs.iter().map(Input::to_string).collect();
    words.join(" ")
}

pub(crate) fn check_limits(inputs: &[Input]) -> Result<(), Error> {
    let time = inputs
        .iter()
        .fold(Duration::ZERO, |sum, input| match input {
            Input::Time(time) => sum.saturating_add(*time),
            _ => sum,
        });
    if inputs.len() > MAX_WORDS || time > MAX_TIME {
        let hours = MAX_TIME.as_secs() / 3600;
        return Err(Error::new(format!(
            "the limit for a script is {MAX_WORDS} words and {hours} hours"
        )));
    }
    Ok(())
}

fn parse_word(word: &str) -> Option<Input> {
    if let Ok(character) = word.parse::<char>() {
        return (!character.is_control()).then_some(Input::Key(Key::Letter(character)));
    }
    let word = word.to_ascii_lowercase();
    if let Some((_, key)) = NAMED_KEYS.iter().find(|(name, _)| *name == word) {
        return Some(Input::Key(*key));
    }
    if let Some(cell) = word.strip_prefix("click:") {
        let (x, y) = cell.split_once(':')?;
        let (x, y) = (x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into());
        return Some(Input::Click { x, y });
    }
    let time = match word.strip_suffix("ms") {
        Some(number) => Duration::from_millis(number.parse().ok()?),
        None => Duration::from_secs(word.strip_suffix('s')?.parse().ok()?),
    };
    Some(Input::Time(time))
}

impl Display for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Input::Key(key) => match (NAMED_KEYS.iter().find(|entry| entry.1 == *key), key) {
                (Some((name, _)), _) => formatter.write_str(name),
                (None, Key::Letter(character)) => write!(formatter, "{character}"),
                (None, _) => Err(fmt::Error),
            },
            Input::Time(time) if time.subsec_millis() == 0 => {
                write!(formatter, "{}s", time.as_secs())
            }
            Input::Time(time) => write!(formatter, "{}ms", time.as_millis()),
            Input::Click { x, y } => write!(formatter, "click:{x}:{y}"),
        }
    }
}
