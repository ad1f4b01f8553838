//! Lesson 10: timers. Read along in [its chapter](../../../book/src/10-timers.md).

mod ai;
mod entities;
mod rng;
mod screen;
mod session;
mod timers;
mod world;

#[path = "../../09-rooms/src/arbiter.rs"]
mod arbiter;
#[path = "../../09-rooms/src/kind.rs"]
mod kind;
#[path = "../../09-rooms/src/level.rs"]
mod level;
#[path = "../../09-rooms/src/map.rs"]
mod map;
#[path = "../../09-rooms/src/pos.rs"]
mod pos;

fn main() {
    engine::Lesson::new("10-timers")
        .art(engine::art::DUNGEON)
        .legend("#.@m")
        .goal("Explore the dungeon. The monsters wander while you stand still.")
        .control("tab", "whole map")
        .real_time()
        .play(session::GameSession::new);
}
