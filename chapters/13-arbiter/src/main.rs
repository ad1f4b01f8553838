//! Lesson 13: the tile arbiter. Read along in [its chapter](../../../book/src/13-arbiter.md).

mod arbiter;

#[path = "../../12-keys/src/ai.rs"]
mod ai;
#[path = "../../12-keys/src/entities.rs"]
mod entities;
#[path = "../../12-keys/src/kind.rs"]
mod kind;
#[path = "../../12-keys/src/level.rs"]
mod level;
#[path = "../../09-rooms/src/map.rs"]
mod map;
#[path = "../../11-chase/src/pos.rs"]
mod pos;
#[path = "../../12-keys/src/rng.rs"]
mod rng;
#[path = "../../12-keys/src/screen.rs"]
mod screen;
#[path = "../../12-keys/src/session.rs"]
mod session;
#[path = "../../10-timers/src/timers.rs"]
mod timers;
#[path = "../../12-keys/src/world.rs"]
mod world;

fn main() {
    engine::Lesson::new("13-arbiter")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kco")
        .goal("Collect keys and open the chests. Step on a monster before it steps on you.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .play(session::GameSession::new);
}
