//! Live play: in a window if there is a display, or else in the terminal.

mod clock;
mod event;
#[cfg_attr(target_os = "linux", path = "mouse_x11.rs")]
mod mouse;
#[cfg(all(
    feature = "sound",
    any(target_os = "linux", target_os = "macos", windows)
))]
mod speaker;
mod terminal;
mod terminal_screen;
mod window;

/// Without the `sound` feature, or on another platform, sounds are discarded.
#[cfg(not(all(
    feature = "sound",
    any(target_os = "linux", target_os = "macos", windows)
)))]
mod speaker {
    pub struct Speaker;

    impl Speaker {
        pub fn new(_is_enabled: bool) -> Speaker {
            Speaker
        }

        pub fn play_sounds(&self, _sounds: Vec<engine_core::sound::Sound>) {}
    }
}

use engine_core::live::LiveSession;
use engine_core::{Arguments, Error};
use std::io::{self, IsTerminal};

/// Runs until the player quits. Returns `false` if there is neither a display nor a terminal.
pub fn play_live(live: &mut LiveSession, arguments: &Arguments) -> Result<bool, Error> {
    let is_audible = live.lesson().has_sound && !arguments.mute;
    if !arguments.terminal && window::play_in_window(live, is_audible)? {
        return Ok(true);
    }
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        terminal::play_in_terminal(live, is_audible)?;
        return Ok(true);
    }
    if arguments.terminal {
        return Err(Error::new(
            "--terminal needs a terminal, and the input or the output is a pipe or a file; \
             --keys plays a script without one",
        ));
    }
    Ok(false)
}
