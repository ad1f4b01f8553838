//! Lesson 9: rooms and corridors. Read along in [its chapter](../../../book/src/09-rooms.md).

mod arbiter;
mod entities;
mod kind;
mod level;
mod map;
mod pos;
mod rng;
mod screen;
mod session;
mod world;

fn main() {
    engine::Lesson::new("09-rooms")
        .art(engine::art::DUNGEON)
        .legend("#.@m")
        .goal("Explore the rooms of the dungeon.")
        .control("tab", "whole map")
        .play(session::GameSession::new);
}
