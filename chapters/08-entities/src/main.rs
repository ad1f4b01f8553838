//! Lesson 8: robots in a list. Read along in [its chapter](../../../book/src/08-entities.md).

mod chase;
mod game;
mod glyph;
mod level;
mod map;
mod pos;
mod robots;
mod world;

#[path = "../../06-rock-deaths/src/rng.rs"]
mod rng;
#[path = "../../01-map/src/room.rs"]
mod room;
#[path = "../../06-rock-deaths/src/session.rs"]
mod session;

fn main() {
    engine::Lesson::new("08-entities")
        .legend("#.*@r")
        .goal("Robots step toward you. Lure them all into rocks or each other. Touch nothing.")
        .control("t", "teleport")
        .control("enter", "continue")
        .play(session::GameSession::new);
}
