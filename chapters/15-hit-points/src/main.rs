//! Lesson 15: hit points and sound. Read along in [its chapter](../../../book/src/15-hit-points.md).

mod arbiter;
mod combat;
mod entities;
mod events;
mod health;
mod kind;
mod screen;
mod session;
mod sounds;
mod world;

#[path = "../../12-keys/src/ai.rs"]
mod ai;
#[path = "../../12-keys/src/level.rs"]
mod level;
#[path = "../../09-rooms/src/map.rs"]
mod map;
#[path = "../../11-chase/src/pos.rs"]
mod pos;
#[path = "../../12-keys/src/rng.rs"]
mod rng;
#[path = "../../10-timers/src/timers.rs"]
mod timers;

fn main() {
    engine::Lesson::new("15-hit-points")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kco")
        .goal("Collect keys and open the chests. Walk into a monster to hit it.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .sound()
        .play(session::GameSession::new);
}
