//! Lesson 12: keys and chests. Read along in [its chapter](../../../book/src/12-keys.md).

mod ai;
mod arbiter;
mod entities;
mod kind;
mod level;
mod rng;
mod screen;
mod session;
mod world;

#[path = "../../09-rooms/src/map.rs"]
mod map;
#[path = "../../11-chase/src/pos.rs"]
mod pos;
#[path = "../../10-timers/src/timers.rs"]
mod timers;

fn main() {
    engine::Lesson::new("12-keys")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kco")
        .goal("Collect keys and open the chests. Step on a monster before it steps on you.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .play(session::GameSession::new);
}
