//! Loads the mission that the flags select: by name, by number, from a file or from a plan.

use crate::formats::Format;
use crate::mission::Mission;
use crate::plan::{self, Plan};
use engine::{Error, Options};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The name and the plan of each built-in mission, in the order in which they are played.
pub const BUILT_IN_MISSIONS: [(&str, &str); 4] = [
    ("training", include_str!("training.txt")),
    ("rush-hour", include_str!("rush-hour.txt")),
    ("convoy", include_str!("convoy.txt")),
    ("night-raid", include_str!("night-raid.txt")),
];

const MAX_MISSION_NUMBER: u32 = 60;
const MISSIONS_PER_EPISODE: u32 = 20;
/// In bytes. Every valid mission or city is far smaller.
const MAX_FILE_SIZE: u64 = 1_000_000;

/// A mission, and what its source says about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Briefing {
    pub name: String,
    pub mission: Mission,
    /// The format of the mission's file, or `None` for a plan.
    pub format: Option<Format>,
    pub is_night: bool,
}

impl Briefing {
    /// Loads `--mission` or `--plan`. Returns `Ok(None)` if `options` has neither.
    pub fn from_options(options: &Options) -> Result<Option<Briefing>, Error> {
        let briefing = match (options.get("mission"), options.get("plan")) {
            (None, None) => return Ok(None),
            (Some(_), Some(_)) => return Err(Error::new("give --mission or --plan, not both")),
            (Some(name), None) => Briefing::load(name, options.get("city").map(Path::new))?,
            (None, Some(text)) => {
                let plan = Plan::parse(text).map_err(|error| error.at("--plan"))?;
                Briefing::from_plan("plan", plan)
            }
        };
        Ok(Some(briefing))
    }

    /// `name` is a built-in mission, a path, or the number of a mission of the 1994 game.
    pub fn load(name: &str, city_file: Option<&Path>) -> Result<Briefing, Error> {
        if let Some((_, text)) = BUILT_IN_MISSIONS.iter().find(|(key, _)| *key == name) {
            let plan = Plan::parse(text).map_err(|error| error.at(name))?;
            return Ok(Briefing::from_plan(name, plan));
        }
        let path = if Path::new(name).exists() {
            PathBuf::from(name)
        } else if let Ok(number) = name.parse() {
            find_numbered_file(number, city_file)?
        } else {
            let names = BUILT_IN_MISSIONS.map(|(name, _)| name).join(", ");
            let message = format!("no such file, and none of the course's missions ({names})");
            return Err(Error::new(message).at(name));
        };
        Briefing::from_file(&path).map_err(|error| error.at(path.display()))
    }

    pub fn from_plan(name: &str, plan: Plan) -> Briefing {
        Briefing {
            name: name.to_string(),
            mission: plan.mission,
            format: None,
            is_night: plan.is_night,
        }
    }

    /// Detects the format from the contents of the file, never from its name.
    fn from_file(path: &Path) -> Result<Briefing, Error> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let bytes = read_file(path)?;
        if is_binary(&bytes) {
            return Briefing::from_bytes(&name, Format::Binary, &bytes);
        }
        let text = engine::text::read(path)?;
        if plan::is_plan(&text) {
            Ok(Briefing::from_plan(&name, Plan::parse(&text)?))
        } else {
            Briefing::from_bytes(&name, Format::TextSafe, text.as_bytes())
        }
    }

    fn from_bytes(name: &str, format: Format, bytes: &[u8]) -> Result<Briefing, Error> {
        Ok(Briefing {
            name: name.to_string(),
            mission: format.read(bytes).map_err(Error::new)?,
            format: Some(format),
            is_night: false,
        })
    }
}

/// Reads a file of at most `MAX_FILE_SIZE` bytes.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(Error::new)?;
    let mut bytes = Vec::new();
    file.take(MAX_FILE_SIZE + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::new)?;
    if bytes.len() as u64 > MAX_FILE_SIZE {
        let message = format!("offset {MAX_FILE_SIZE}: too long for a mission or a city");
        return Err(Error::new(message));
    }
    Ok(bytes)
}

/// No text has two zero bytes in a row, and a binary mission starts with forty.
fn is_binary(bytes: &[u8]) -> bool {
    bytes == [0] || bytes.windows(2).any(|pair| pair == [0, 0])
}

/// Searches the directory of `city_file`, and then the current directory.
fn find_numbered_file(number: u32, city_file: Option<&Path>) -> Result<PathBuf, Error> {
    let Some([text_safe, binary]) = get_file_names(number) else {
        return Err(Error::new(format!(
            "there is no mission {number}; they go from 1 to {MAX_MISSION_NUMBER}"
        )));
    };
    // A file that was copied from DOS may have its name in upper or in lower case.
    let names = [&text_safe, &binary].map(|name| [name.to_uppercase(), name.to_lowercase()]);
    let city_directory = city_file.and_then(Path::parent);
    for directory in city_directory.into_iter().chain([Path::new("")]) {
        let mut paths = names.iter().flatten().map(|name| directory.join(name));
        if let Some(path) = paths.find(|path| path.is_file()) {
            return Ok(path);
        }
    }
    Err(Error::new(format!(
        "mission {number} is the file {text_safe} or {binary} of Traffic Department 2192, \
         and neither is in this folder or beside the --city file"
    )))
}

/// The names of the text-safe file and the binary file of a mission of the 1994 game.
fn get_file_names(number: u32) -> Option<[String; 2]> {
    if !(1..=MAX_MISSION_NUMBER).contains(&number) {
        return None;
    }
    let episode = (number - 1) / MISSIONS_PER_EPISODE + 1;
    let mission = (number - 1) % MISSIONS_PER_EPISODE + 1;
    let binary = match episode {
        1 => format!("m{mission}.td"),
        _ => format!("m{mission}.td{episode}"),
    };
    Some([format!("M{mission}.MS{episode}"), binary])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_episode_has_twenty_missions() {
        for (number, names) in [
            (1, ["M1.MS1", "m1.td"]),
            (20, ["M20.MS1", "m20.td"]),
            (21, ["M1.MS2", "m1.td2"]),
            (47, ["M7.MS3", "m7.td3"]),
            (60, ["M20.MS3", "m20.td3"]),
        ] {
            assert_eq!(get_file_names(number), Some(names.map(String::from)));
        }
        assert_eq!([0, 61].map(get_file_names), [None, None]);
    }
}
