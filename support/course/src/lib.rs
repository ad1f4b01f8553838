//! Reads a course directory: its lessons, their exercises and their scenarios.
//!
//! It also has the file handling that all tools share: [`fs`], [`cache`] and [`output`].

pub mod cache;
pub mod cases;
pub mod files;
pub mod fs;
pub mod hash;
pub mod items;
pub mod migrate;
pub mod output;
pub mod overlay;
pub mod standalone;
pub mod vary;
pub mod work;

mod catalog;
mod exercise;
mod lesson;
mod sources;
mod stages;
mod toml_file;

pub use catalog::Course;
pub use exercise::{BASE, Exercise, Kind, PREVIOUS_BASE, Rule, Stage};
pub use lesson::Lesson;
pub use sources::Sources;
pub use toml_file::read_toml;
