//! The builder with which a lesson's `main` describes itself and starts its game.

use engine_core::art::{self, Art};
use engine_core::config::{Control, LessonConfig, LessonOption};
use engine_core::session::GameFactory;
use engine_core::{Arguments, Error, Frame, Game, Key, Start, fail};
use std::fmt::Display;

/// A lesson's name, legend, goal, controls and options.
///
/// ```no_run
/// engine::Lesson::new("01-map").legend("#.").show(vec![vec!['#', '.', '#']]);
/// ```
pub struct Lesson {
    config: LessonConfig,
}

impl Lesson {
    /// `name` is also the name of the lesson's directory and chapter, such as `05-flag`.
    pub fn new(name: &'static str) -> Lesson {
        let config = LessonConfig {
            name,
            legend: None,
            art: art::ROBOTS,
            goal: "",
            controls: vec![("arrows", "move"), ("space", "wait")],
            control_sets: Vec::new(),
            options: Vec::new(),
            is_real_time: false,
            has_sound: false,
        };
        Lesson { config }
    }

    /// Sets the `glyphs` that a typed map may contain. A lesson without a legend takes no map.
    pub fn legend(mut self, glyphs: &'static str) -> Lesson {
        self.config.legend = Some(glyphs);
        self
    }

    /// Sets the sprite sheet. The default is the robots game's.
    pub fn art(mut self, art: Art) -> Lesson {
        self.config.art = art;
        self
    }

    /// Sets the `goal`, which is displayed before the first key and during a pause.
    pub fn goal(mut self, goal: &'static str) -> Lesson {
        self.config.goal = goal;
        self
    }

    /// Adds `key` to the controls on screen, or replaces its `action`.
    pub fn control(mut self, key: &'static str, action: &'static str) -> Lesson {
        let controls = &mut self.config.controls;
        match controls.iter_mut().find(|control| control.0 == key) {
            Some(control) => control.1 = action,
            None => controls.push((key, action)),
        }
        self
    }

    /// Adds the `controls` of another screen, which [`Frame::show_controls`] selects by `name`.
    pub fn control_set(mut self, name: &'static str, controls: &'static [Control]) -> Lesson {
        self.config.control_sets.push((name, controls));
        self
    }

    /// Adds the flag `--name VALUE`, which a scenario sets with `name: VALUE`.
    pub fn option(mut self, name: &'static str, value: &'static str, help: &'static str) -> Lesson {
        let value = Some(value);
        self.config.options.push(LessonOption { name, value, help });
        self
    }

    /// Adds the flag `--name`, which a scenario sets with `name: yes`.
    pub fn switch(mut self, name: &'static str, help: &'static str) -> Lesson {
        let value = None;
        self.config.options.push(LessonOption { name, value, help });
        self
    }

    /// Runs a clock during live play, so that [`Game::tick`] is called between keys.
    pub fn real_time(mut self) -> Lesson {
        self.config.is_real_time = true;
        self
    }

    /// Plays the frames' sounds, if the engine has its `sound` feature, and adds the flag `--mute`.
    pub fn sound(mut self) -> Lesson {
        self.config.has_sound = true;
        self
    }

    /// Parses the command line, for a `main` that has commands other than playing.
    pub fn arguments(&self) -> Arguments {
        Arguments::parse(&self.config).unwrap_or_else(|error| fail(error))
    }

    /// Displays `rows` as a map without rules. A typed map replaces it.
    pub fn show(mut self, rows: Vec<Vec<char>>) {
        self.config.controls.clear();
        self.play(|start| StaticMap(start.map_or(rows)));
    }

    /// Creates the game with `new_game`, and runs it as the command line specifies.
    pub fn play<G: Game + 'static>(self, new_game: impl FnOnce(Start) -> G) {
        self.run_game(Box::new(|start| Ok(Box::new(new_game(start)))));
    }

    /// Like [`Lesson::play`], but an error from `new_game` ends the program with status 2.
    pub fn try_play<G: Game + 'static, E: Display>(
        self,
        new_game: impl FnOnce(Start) -> Result<G, E>,
    ) {
        self.run_game(Box::new(|start| match new_game(start) {
            Ok(game) => Ok(Box::new(game)),
            Err(error) => Err(Error::new(error)),
        }));
    }

    // Not generic, so that building a lesson does not compile the engine's code again.
    fn run_game(self, create_game: GameFactory) {
        #[cfg(all(target_family = "wasm", target_os = "unknown"))]
        crate::web::launch_game(&self.config, create_game);

        #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
        {
            let play_live: engine_core::launch::PlayFn = cfg_select! {
                all(feature = "devices", not(target_family = "wasm")) => crate::devices::play_live,
                _ => |_, _| Ok(false),
            };
            let result = engine_core::launch::launch_game(&self.config, create_game, play_live);
            result.unwrap_or_else(|error| fail(error));
        }
    }
}

/// A game without rules: it draws the same rows whatever the input.
struct StaticMap(Vec<Vec<char>>);

impl Game for StaticMap {
    fn press(&mut self, _key: Key) {}

    fn draw(&self) -> Frame {
        Frame::new(&self.0)
    }
}
