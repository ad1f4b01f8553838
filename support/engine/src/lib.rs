//! What a Rocks & Robots lesson runs on. It contains no game rules.
//!
//! A lesson implements [`Game`] and passes it to [`Lesson::play`]. The engine sends it input from a
//! window, a terminal or a script, and displays each [`Frame`] that it draws.
//!
//! This crate holds the devices and the optional renderers. The rest is in `rocks-engine-core`.

#[cfg(feature = "cube")]
pub mod cube;
#[cfg(feature = "ships")]
pub mod ships;

#[cfg(all(feature = "devices", not(target_family = "wasm")))]
mod devices;
mod lesson;
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod web;

pub use engine_core::{Arguments, Error, Frame, Game, Key, Options, Start, State, fail};
pub use engine_core::{art, effects, map, octile, paint, printed, scenario, script};
pub use engine_core::{sound, text, view};
pub use lesson::Lesson;
