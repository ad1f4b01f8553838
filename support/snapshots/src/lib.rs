//! A lesson's scenarios, as tests.
//!
//! A `tests` directory holds `scenarios/NAME.txt`, `snapshots/NAME.snap` and, if the game had earlier
//! lessons, `earlier.toml`. [`Suite`] reads such a directory, and `run` makes a test of each scenario.

mod snapshot;
mod suite;

#[cfg(feature = "harness")]
mod harness;

#[cfg(feature = "harness")]
pub use harness::run;
pub use snapshot::Snapshot;
pub use suite::{SnapshotTest, Suite};
