//! A scenario file: a seed, keys, and an optional map.
//!
//! ```text
//! note: The wall stops the player.
//! seed: 0
//! keys: left left
//! map:
//! ####
//! #.@#
//! ####
//! ```

use crate::error::{Error, quote_word};
use crate::game::Options;
use crate::map::TypedMap;
use crate::script::{self, Input};
use crate::text;
use std::fmt::{self, Display};
use std::path::Path;

/// One play of a game, from its start to its last key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scenario {
    /// What the scenario shows, for its reader.
    pub note: String,
    pub seed: u64,
    pub keys: Vec<Input>,
    pub map: Option<TypedMap>,
    /// Every other field: the lesson's own options.
    pub options: Options,
}

impl Scenario {
    /// Reads a scenario file. An error names the file.
    pub fn read(path: &Path) -> Result<Scenario, Error> {
        Scenario::parse(&text::read(path)?).map_err(|error| error.at(path.display()))
    }

    /// Reads a scenario's text. An error names the line.
    pub fn parse(text: &str) -> Result<Scenario, Error> {
        let mut parser = Parser::default();
        for (line_number, line) in (1..).zip(text.lines()) {
            let result = parser.parse_line(line_number, line);
            result.map_err(|error| error.at(format!("line {line_number}")))?;
        }
        if parser.last_field.is_none() {
            return Err(Error::new(
                "this is not a scenario: it has no `keys:`, `seed:` or `map:` line",
            ));
        }
        script::check_limits(&parser.scenario.keys)?;
        Ok(parser.scenario)
    }
}

#[derive(Default)]
struct Parser {
    scenario: Scenario,
    last_field: Option<String>,
    has_seed: bool,
}

impl Parser {
    fn parse_line(&mut self, line_number: usize, line: &str) -> Result<(), Error> {
        if let Some((name, value)) = split_field(line) {
            self.parse_field(line_number, &name, value)?;
            self.last_field = Some(name);
            return Ok(());
        }
        match (self.last_field.as_deref(), &mut self.scenario.map) {
            (Some("map"), Some(map)) => map.text.extend([line, "\n"]),
            _ if line.trim().is_empty() => {}
            _ if looks_like_map(line) => {
                return Err(Error::new("a map needs a line with `map:` above it"));
            }
            (Some("keys"), _) => self.scenario.keys.extend(script::parse(line)?),
            (None, _) if is_title(line) => self.add_note(line),
            _ => {
                let actual = quote_word(line.trim());
                return Err(Error::new(format!(
                    "expected `name: value`, such as `keys: left wait`, and found {actual}"
                )));
            }
        }
        Ok(())
    }

    fn parse_field(&mut self, line_number: usize, name: &str, value: &str) -> Result<(), Error> {
        let scenario = &mut self.scenario;
        let is_duplicate = match name {
            "note" => {
                self.add_note(value);
                false
            }
            "keys" => {
                scenario.keys.extend(script::parse(value)?);
                false
            }
            "seed" => {
                scenario.seed = parse_seed(value)?;
                std::mem::replace(&mut self.has_seed, true)
            }
            "map" if !value.is_empty() => {
                return Err(Error::new("the map's rows start on the line below `map:`"));
            }
            "map" => {
                let (text, first_line) = (String::new(), line_number + 1);
                scenario
                    .map
                    .replace(TypedMap { text, first_line })
                    .is_some()
            }
            _ => scenario.options.insert(name.into(), value.into()).is_some(),
        };
        if is_duplicate {
            return Err(Error::new(format!("a second `{name}:`; keep one of them")));
        }
        Ok(())
    }

    fn add_note(&mut self, words: &str) {
        let (note, words) = (&mut self.scenario.note, words.trim());
        let needs_space = !note.is_empty() && !words.is_empty();
        note.extend([if needs_space { " " } else { "" }, words]);
    }
}

/// The name, in lower case, and the value of a `name: value` or `name = value` line.
fn split_field(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once([':', '='])?;
    let name = name.trim().to_ascii_lowercase();
    let is_name = name.len() > 1
        && name != "click"
        && name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    is_name.then(|| (name, value.trim()))
}

fn looks_like_map(line: &str) -> bool {
    let has_word = line
        .split(|character: char| !character.is_alphabetic())
        .any(|word| word.chars().any(|character| !word.starts_with(character)));
    line.contains(['#', '@']) && !has_word
}

/// Words above the first field are a title, unless they parse as a field without its colon.
fn is_title(line: &str) -> bool {
    let line = line.trim().to_ascii_lowercase();
    let (first, rest) = line.split_once([' ', '\t']).unwrap_or((&line, ""));
    match first {
        "seed" => parse_seed(rest.trim()).is_err(),
        "keys" | "map" => !is_standard_script(rest),
        _ => !is_standard_script(&line),
    }
}

/// Whether `text` is a script without raw keys. With those, a title such as `1` would be one.
fn is_standard_script(text: &str) -> bool {
    let is_standard = |input: &Input| input.to_standard().is_some();
    text.is_ascii() && script::parse(text).is_ok_and(|inputs| inputs.iter().all(is_standard))
}

pub fn parse_seed(word: &str) -> Result<u64, Error> {
    word.parse().map_err(|_| {
        let (word, max) = (quote_word(word), u64::MAX);
        Error::new(format!(
            "the seed {word} is not a whole number from 0 to {max}"
        ))
    })
}

impl Display for Scenario {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if !self.note.is_empty() {
            writeln!(formatter, "note: {}", self.note)?;
        }
        writeln!(formatter, "seed: {}", self.seed)?;
        for (name, value) in &self.options {
            writeln!(formatter, "{name}: {value}")?;
        }
        if !self.keys.is_empty() {
            writeln!(formatter, "keys: {}", script::write(&self.keys))?;
        }
        match &self.map {
            Some(map) => write!(formatter, "map:\n{}", map.text),
            None => Ok(()),
        }
    }
}
