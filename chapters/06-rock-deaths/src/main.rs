//! Lesson 6: crashes. Read along in [its chapter](../../../book/src/06-rock-deaths.md).

mod rng;
mod robots;
mod session;
mod world;

#[path = "../../03-rocks/src/game.rs"]
mod game;
#[path = "../../04-robots/src/level.rs"]
mod level;
#[path = "../../05-flag/src/map.rs"]
mod map;
#[path = "../../03-rocks/src/pos.rs"]
mod pos;
#[path = "../../01-map/src/room.rs"]
mod room;

fn main() {
    engine::Lesson::new("06-rock-deaths")
        .legend("#.*@r")
        .goal("Robots step toward you. Lure them into rocks or each other. Touch nothing.")
        .control("enter", "play again")
        .play(session::GameSession::new);
}
