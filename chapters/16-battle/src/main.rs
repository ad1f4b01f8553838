//! Lesson 16: a real battle. Read along in [its chapter](../../../book/src/16-battle.md).

mod ai;
mod arbiter;
mod combat;
mod events;
mod health;
mod kind;
mod level;
mod screen;
mod session;
mod sounds;
mod timers;
mod world;

#[path = "../../15-hit-points/src/entities.rs"]
mod entities;
#[path = "../../09-rooms/src/map.rs"]
mod map;
#[path = "../../11-chase/src/pos.rs"]
mod pos;
#[path = "../../12-keys/src/rng.rs"]
mod rng;

fn main() {
    engine::Lesson::new("16-battle")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kcobT>")
        .goal("Find the stairs down. Keys open chests of gold. Walk into a monster to hit it.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .sound()
        .play(session::GameSession::new);
}
