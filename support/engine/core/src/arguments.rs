//! The command line of a lesson's binary.

use crate::config::LessonConfig;
use crate::error::Error;
use crate::game::Options;
use crate::help::format_help;
use crate::scenario::parse_seed;
use crate::script::{self, Input};
use lexopt::{Arg, ValueExt};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The flags that a lesson was started with.
#[derive(Debug, Default)]
pub struct Arguments {
    pub terminal: bool,
    pub mute: bool,
    pub seed: Option<u64>,
    pub map: Option<PathBuf>,
    pub keys: Option<Vec<Input>>,
    pub scenario: Option<PathBuf>,
    pub every_step: bool,
    pub frames: Option<PathBuf>,
    pub picture: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub options: Options,
}

impl Arguments {
    /// Parses this process's command line. For `--help`, it prints the help and exits.
    pub fn parse(lesson: &LessonConfig) -> Result<Arguments, Error> {
        let mut parser = lexopt::Parser::from_env();
        let mut arguments = Arguments::default();
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Long("terminal") => arguments.terminal = true,
                Arg::Long("mute") if lesson.has_sound => arguments.mute = true,
                Arg::Long("seed") => arguments.seed = Some(parse_seed(&parser.value()?.string()?)?),
                Arg::Long("map") => arguments.map = Some(parser.value()?.into()),
                Arg::Long("keys") => {
                    let keys = script::parse(&parser.value()?.string()?);
                    let keys = keys.map_err(|error| error.at("--keys"))?;
                    arguments.keys.get_or_insert_default().extend(keys);
                }
                Arg::Long("scenario") => arguments.scenario = Some(parser.value()?.into()),
                Arg::Long("every-step") => arguments.every_step = true,
                Arg::Long("frames") => arguments.frames = Some(parser.value()?.into()),
                Arg::Long("picture") => arguments.picture = Some(parser.value()?.into()),
                Arg::Long("record") => arguments.record = Some(parser.value()?.into()),
                Arg::Long("help") | Arg::Short('h') => {
                    // A closed pipe is not an error here.
                    let _ = std::io::stdout().write_all(format_help(lesson).as_bytes());
                    std::process::exit(0);
                }
                Arg::Value(_) if arguments.keys.is_some() => {
                    return Err(Error::new(
                        "a script of several words needs quotes: --keys \"left left up\"",
                    ));
                }
                other => {
                    let mut options = lesson.options.iter();
                    let Some(option) = options.find(|option| other == Arg::Long(option.name))
                    else {
                        return Err(other.unexpected().into());
                    };
                    let value = match option.value {
                        Some(_) => parser.value()?.string()?,
                        None => "yes".to_string(),
                    };
                    arguments.options.insert(option.name.to_string(), value);
                }
            }
        }
        arguments.check_modes()?;
        Ok(arguments)
    }

    /// Whether the input comes from a script, and not from a player.
    pub fn is_replay(&self) -> bool {
        self.keys.is_some() || self.scenario.is_some()
    }

    fn check_modes(&self) -> Result<(), Error> {
        if self.is_replay() && self.terminal {
            return Err(Error::new(
                "--terminal is for play, and --keys and --scenario only print; leave one out",
            ));
        }
        let replay_only = [
            ("--every-step", self.every_step),
            ("--frames", self.frames.is_some()),
            ("--picture", self.picture.is_some()),
        ];
        match replay_only.iter().find(|(_, is_given)| *is_given) {
            Some((flag, _)) if !self.is_replay() => {
                Err(Error::new(format!("{flag} needs --keys or --scenario")))
            }
            _ => Ok(()),
        }
    }

    /// Rejects an output path that is also the map, the scenario or a file named in `options`.
    pub(crate) fn check_output_paths(&self, options: &Options) -> Result<(), Error> {
        let flag_paths = self.map.iter().chain(&self.scenario).map(PathBuf::as_path);
        let inputs = flag_paths.chain(options.values().map(Path::new));
        let inputs: Vec<PathBuf> = inputs.filter_map(|path| path.canonicalize().ok()).collect();
        for output in self.frames.iter().chain(&self.picture) {
            if output
                .canonicalize()
                .is_ok_and(|canonical| inputs.contains(&canonical))
            {
                let error = Error::new("this file is an input; name another for the output");
                return Err(error.at(output.display()));
            }
        }
        Ok(())
    }
}
