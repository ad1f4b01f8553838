//! Lesson 7: levels and a score. Read along in [its chapter](../../../book/src/07-levels.md).

mod game;
mod level;
mod world;

#[path = "../../05-flag/src/map.rs"]
mod map;
#[path = "../../03-rocks/src/pos.rs"]
mod pos;
#[path = "../../06-rock-deaths/src/rng.rs"]
mod rng;
#[path = "../../06-rock-deaths/src/robots.rs"]
mod robots;
#[path = "../../01-map/src/room.rs"]
mod room;
#[path = "../../06-rock-deaths/src/session.rs"]
mod session;

fn main() {
    engine::Lesson::new("07-levels")
        .legend("#.*@r")
        .goal("Robots step toward you. Lure them all into rocks or each other. Touch nothing.")
        .control("t", "teleport")
        .control("enter", "continue")
        .play(session::GameSession::new);
}
