//! Lists the uploads in a class's download, and finds the work for each exercise in them.

pub mod download;
pub mod identify;
pub mod names;
pub mod unpack;

mod layout;
