//! From the command line to a running game: builds its `Start`, and selects replay or live play.

use crate::arguments::Arguments;
use crate::config::LessonConfig;
use crate::error::Error;
use crate::game::{Options, Start};
use crate::live::LiveSession;
use crate::map::{FLOOR, PLAYER, TypedMap};
use crate::record::Recorder;
use crate::scenario::Scenario;
use crate::session::{GameFactory, Session};
use crate::{octile, replay, text};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

/// A random seed is below this limit, so that it is easy to read and type.
const RANDOM_SEED_LIMIT: u64 = 1_000_000;

/// Runs live play until the player quits. Returns `false` if no device is available.
pub type PlayFn = fn(&mut LiveSession, &Arguments) -> Result<bool, Error>;

pub fn launch_game(
    lesson: &LessonConfig,
    create_game: GameFactory,
    play_live: PlayFn,
) -> Result<(), Error> {
    let arguments = Arguments::parse(lesson)?;
    let scenario = match &arguments.scenario {
        Some(path) => Scenario::read(path)?,
        None => Scenario::default(),
    };
    let start = build_start(lesson, &arguments, &scenario)?;
    let record_path = arguments.record.as_ref();
    let recorder = record_path.map(|path| Recorder::create(path, &start));
    let mut session = Session::new(start, create_game, recorder.transpose()?)?;

    if arguments.is_replay() {
        let inputs = arguments.keys.as_ref().unwrap_or(&scenario.keys);
        replay::replay_script(lesson, &mut session, inputs, &arguments)?;
        return session.finish_recording();
    }
    let mut live = LiveSession::new(lesson, session);
    live.brief_new_goal();
    if !play_live(&mut live, &arguments)? {
        replay::print_first_frame(live.frame(), live.session().initial_seed())?;
    }
    live.into_session().finish_recording()
}

/// The `Start` that `scenario` describes. Each flag in `arguments` overrides the field of its name.
pub fn build_start(
    lesson: &LessonConfig,
    arguments: &Arguments,
    scenario: &Scenario,
) -> Result<Start, Error> {
    let seed = match arguments.seed {
        Some(seed) => seed,
        None if arguments.is_replay() => scenario.seed,
        None => RandomState::new().hash_one(0) % RANDOM_SEED_LIMIT,
    };
    let map = match (&arguments.map, &arguments.scenario, &scenario.map) {
        (Some(path), _, _) => Some(parse_map(lesson, &TypedMap::new(text::read(path)?), path)?),
        (None, Some(path), Some(map)) => Some(parse_map(lesson, map, path)?),
        _ => None,
    };
    let mut options = match &arguments.scenario {
        Some(path) => parse_options(lesson, scenario).map_err(|error| error.at(path.display()))?,
        None => Options::new(),
    };
    options.extend(arguments.options.clone());
    arguments.check_output_paths(&options)?;
    Ok(Start { seed, map, options })
}

fn parse_map(lesson: &LessonConfig, map: &TypedMap, path: &Path) -> Result<Vec<Vec<char>>, Error> {
    let rows = match lesson.legend {
        Some(legend) if octile::is_map(&map.text) => parse_benchmark_map(&map.text, legend),
        Some(legend) => map.parse(legend),
        None => Err(Error::new("this lesson makes its own map, and takes none")),
    };
    rows.map_err(|error| error.at(path.display()))
}

/// A Moving AI map has no player, so the player starts on the median open cell in row order.
fn parse_benchmark_map(text: &str, legend: &str) -> Result<Vec<Vec<char>>, Error> {
    let mut rows = octile::parse(text)?;
    if legend.contains(PLAYER) {
        let mut open_cells: Vec<_> = rows
            .iter_mut()
            .flatten()
            .filter(|cell| **cell == FLOOR)
            .collect();
        let median_index = open_cells.len() / 2;
        let cell = open_cells.get_mut(median_index);
        **cell.ok_or_else(|| Error::new("the map has no open cell for the player"))? = PLAYER;
    }
    Ok(rows)
}

/// Validates the fields of `scenario` that are options of `lesson`.
fn parse_options(lesson: &LessonConfig, scenario: &Scenario) -> Result<Options, Error> {
    let mut options = Options::new();
    for (name, value) in &scenario.options {
        let Some(option) = lesson.options.iter().find(|option| option.name == name) else {
            let mut field_names = vec!["note", "seed", "keys", "map"];
            field_names.extend(lesson.options.iter().map(|option| option.name));
            return Err(Error::new(format!(
                "unknown field `{name}:`; this lesson's scenarios have: {}",
                field_names.join(", ")
            )));
        };
        let value = match (option.value, value.to_ascii_lowercase().as_str()) {
            (Some(_), _) => value.clone(),
            (None, "yes") => "yes".to_string(),
            (None, "no") => continue,
            (None, _) => return Err(Error::new(format!("`{name}:` takes `yes` or `no`"))),
        };
        options.insert(name.clone(), value);
    }
    Ok(options)
}
