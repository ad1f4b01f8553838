//! Conditions that fail the build. mdbook checks none of them.

pub mod chapter;
pub mod links;
pub mod outline;
