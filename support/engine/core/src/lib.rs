//! The device-independent part of the engine: frames, scripts, scenarios, replay and painting.
//!
//! The course's tools depend on this crate. A lesson depends on `rocks-engine`, which re-exports
//! the game API from here and adds the window, the terminal and the browser.

pub mod art;
pub mod config;
pub mod effects;
pub mod hud;
pub mod launch;
pub mod live;
pub mod map;
pub mod octile;
pub mod paint;
pub mod printed;
pub mod scenario;
pub mod script;
pub mod session;
pub mod sound;
pub mod styled;
pub mod text;

mod arguments;
mod canvas;
mod error;
mod font;
mod frame;
mod game;
mod hash;
mod help;
mod hints;
mod key;
mod record;
mod replay;
mod viewport;

/// The types of a frame's display hints. No hint is printed, so none changes a snapshot.
pub mod view {
    pub use crate::frame::{Layer, View};
    pub use crate::viewport::{Camera, scroll_offset};
}

pub use arguments::Arguments;
pub use error::{Error, fail};
pub use frame::{Frame, State, to_printable};
pub use game::{Game, Options, Start};
pub use key::Key;
pub use replay::NO_DEVICE_MESSAGE;
