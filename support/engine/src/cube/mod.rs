//! Renders the cube: as a rotating solid, or as its net.
//!
//! A lesson draws only the net, 4N cells wide and 3N high, and reports its player's pose. The
//! solid is folded from that net, so the window cannot show anything that a snapshot does not.

mod camera;
mod net;
mod orbit;
mod pose;
mod quad;
mod solid;
mod vector;

pub use orbit::Orbit;
pub use pose::Pose;

use engine_core::art::Art;

pub const ART: Art = Art(include_str!("../../art/cube.txt"));
