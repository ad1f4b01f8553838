//! Lesson 11: the chase. Read along in [its chapter](../../../book/src/11-chase.md).

mod ai;
mod pos;
mod rng;

#[path = "../../09-rooms/src/arbiter.rs"]
mod arbiter;
#[path = "../../10-timers/src/entities.rs"]
mod entities;
#[path = "../../09-rooms/src/kind.rs"]
mod kind;
#[path = "../../09-rooms/src/level.rs"]
mod level;
#[path = "../../09-rooms/src/map.rs"]
mod map;
#[path = "../../10-timers/src/screen.rs"]
mod screen;
#[path = "../../10-timers/src/session.rs"]
mod session;
#[path = "../../10-timers/src/timers.rs"]
mod timers;
#[path = "../../10-timers/src/world.rs"]
mod world;

fn main() {
    engine::Lesson::new("11-chase")
        .art(engine::art::DUNGEON)
        .legend("#.@m")
        .goal("Explore the dungeon. A monster that is near will chase you.")
        .control("tab", "whole map")
        .real_time()
        .play(session::GameSession::new);
}
