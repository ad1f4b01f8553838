//! The events that a device reports, and their dispatch to the game.

use super::speaker::Speaker;
use engine_core::live::{LiveSession, Response};
use engine_core::script::Input;
use engine_core::{Error, Key};

#[derive(Clone, Copy)]
pub enum Event {
    Input(Input),
    /// Ends the program, even if the game uses raw keys.
    Interrupt,
}

impl From<Key> for Event {
    fn from(key: Key) -> Event {
        Event::Input(Input::Key(key))
    }
}

/// Passes `events` to the game, and plays its sounds. Returns the response to all of them.
pub fn dispatch_events(
    events: impl Iterator<Item = Event>,
    live: &mut LiveSession,
    speaker: &Speaker,
) -> Result<Response, Error> {
    let mut response = Response::None;
    for event in events {
        let Event::Input(input) = event else {
            return Ok(Response::Quit);
        };
        match live.handle_input(input)? {
            Response::Quit => return Ok(Response::Quit),
            Response::Repaint => response = Response::Repaint,
            Response::None => {}
        }
        speaker.play_sounds(live.take_sounds());
    }
    Ok(response)
}
