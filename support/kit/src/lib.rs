//! The libraries that a learner's work is built against when it is marked.
//!
//! The grader builds this crate alone, which gives it the engine without a window or a terminal,
//! and hands rustc each dependency that `Cargo.toml` lists.

pub use {engine, prefetch_index, rand};
