//! What the fuzz targets share: the ships' lesson, bounded playback, and assertions on errors.

#[path = "../../../chapters/24-a-star/src/astar.rs"]
pub mod astar;
#[path = "../../../chapters/22-missions/src/briefing.rs"]
pub mod briefing;
#[path = "../../../chapters/24-a-star/src/cost.rs"]
pub mod cost;
#[path = "../../../chapters/24-a-star/src/flight.rs"]
pub mod flight;
#[path = "../../../chapters/24-a-star/src/flight_screen.rs"]
pub mod flight_screen;
#[path = "../../../chapters/22-missions/src/formats.rs"]
pub mod formats;
#[path = "../../../chapters/24-a-star/src/headquarters.rs"]
pub mod headquarters;
#[path = "../../../chapters/22-missions/src/map.rs"]
pub mod map;
#[path = "../../../chapters/22-missions/src/mission.rs"]
pub mod mission;
#[path = "../../../chapters/24-a-star/src/mode.rs"]
pub mod mode;
#[path = "../../../chapters/24-a-star/src/paths.rs"]
pub mod paths;
#[path = "../../../chapters/24-a-star/src/pilot.rs"]
pub mod pilot;
#[path = "../../../chapters/22-missions/src/plan.rs"]
pub mod plan;
#[path = "../../../chapters/24-a-star/src/pos.rs"]
pub mod pos;
#[path = "../../../chapters/24-a-star/src/progress.rs"]
pub mod progress;
#[path = "../../../chapters/22-missions/src/render.rs"]
pub mod render;
#[path = "../../../chapters/24-a-star/src/scen.rs"]
pub mod scen;
#[path = "../../../chapters/24-a-star/src/search_view.rs"]
pub mod search_view;
#[path = "../../../chapters/24-a-star/src/session.rs"]
pub mod session;
#[path = "../../../chapters/22-missions/src/setup.rs"]
pub mod setup;
#[path = "../../../chapters/24-a-star/src/ship.rs"]
pub mod ship;
#[path = "../../../chapters/24-a-star/src/shots.rs"]
pub mod shots;
#[path = "../../../chapters/24-a-star/src/sight.rs"]
pub mod sight;
#[path = "../../../chapters/23-waypoints/src/timestep.rs"]
pub mod timestep;

use engine::script::{self, Input};
use engine::{Game, Start};
use std::fmt::Display;
use std::time::Duration;

/// More steps, longer waits and larger maps would slow the fuzzer down.
const MAX_STEPS: usize = 24;
const MAX_TICK: Duration = Duration::from_millis(700);
pub const MAX_CELLS: usize = 2500;

/// Plays the first `MAX_STEPS` of `inputs`, and returns the last frame as text.
pub fn play_inputs(mut game: impl Game, inputs: &[Input]) -> String {
    for &input in inputs.iter().take(MAX_STEPS) {
        match input {
            Input::Key(key) => game.press(key),
            Input::Time(time) => game.tick(time.min(MAX_TICK)),
            Input::Click { x, y } => game.click(x, y),
        }
    }
    game.draw().to_string()
}

/// Flies, fires and searches in lesson 24, unless it rejects `start`.
pub fn play_lesson_24(start: Start) {
    let keys = script::parse("700ms left wait 700ms down 700ms tab wait 50ms tab 700ms");
    if let Ok(session) = session::GameSession::new(start) {
        assert!(play_inputs(session, &keys.unwrap()).contains("\nstate: "));
    }
}

/// Asserts that `error` starts with a line number of `file`, or the one after its last line.
pub fn assert_error_has_line(error: impl Display, file: &[u8]) {
    let line_count = file.split(|&byte| byte == b'\n').count();
    let line = parse_error_location(&error, "line ");
    assert!((1..=line_count + 1).contains(&line), "{error}");
}

/// Asserts that `error` starts with an offset of at most the length of `file`.
pub fn assert_error_has_offset(error: impl Display, file: &[u8]) {
    assert!(
        parse_error_location(&error, "offset ") <= file.len(),
        "{error}"
    );
}

/// Returns the number after `prefix`. Asserts that the message is short and has no control characters.
pub fn parse_error_location(error: &impl Display, prefix: &str) -> usize {
    let message = error.to_string();
    assert!(!message.contains(char::is_control), "{message:?}");
    assert!(message.len() < 600, "{message}");
    let rest = message.strip_prefix(prefix);
    let number = rest.and_then(|rest| rest.split([':', ',']).next()?.parse().ok());
    number.unwrap_or_else(|| panic!("expected {prefix:?} and a number at the start of: {message}"))
}

/// Decodes `file` as parsers receive it from `engine::text::read`, where every line ends in `\n`.
pub fn decode_text(file: &[u8]) -> String {
    String::from_utf8_lossy(file).replace('\r', "\n")
}
