//! Builds, runs and marks one piece of work.
//!
//! Only the work's `src` directory is used. Its program prints frames, and the verdict comes from
//! comparing them here, outside that process, with the frames that the solutions print.

pub mod explain;
pub mod runner;
pub mod toolchain;
pub mod verify;

mod compare;
mod compiler;
mod coverage;
mod diagnostics;
mod expected;
mod kit;
mod libraries;
mod mark;
mod program;
mod random_plays;
mod solutions;

pub use compare::{Fault, matches_exactly};
pub use compiler::{Lints, Profile, Work};
pub use expected::load_cases;
pub use kit::{Build, Kit};
pub use libraries::Libraries;
pub use mark::{Failure, Grader, Outcome, RuleVerdict, TimeoutPolicy, Verdict};
pub use program::{Play, Program};
pub use runner::{Cancellation, SharedRunner, Termination};
