//! The classroom, from a handout to a gradebook. Marking is confined, which takes Linux.
#![cfg(target_os = "linux")]

mod autograders;
mod class;
mod confinement;
mod handout;
mod marks;
mod outputs;
mod packing;
mod platforms;
mod teacher;
