//! Lesson 17: light and memory. Read along in [its chapter](../../../book/src/17-light.md).

mod light;
mod session;

#[path = "../../16-battle/src/ai.rs"]
mod ai;
#[path = "../../16-battle/src/arbiter.rs"]
mod arbiter;
#[path = "../../16-battle/src/combat.rs"]
mod combat;
#[path = "../../15-hit-points/src/entities.rs"]
mod entities;
#[path = "../../16-battle/src/events.rs"]
mod events;
#[path = "../../16-battle/src/health.rs"]
mod health;
#[path = "../../16-battle/src/kind.rs"]
mod kind;
#[path = "../../16-battle/src/level.rs"]
mod level;
#[path = "../../09-rooms/src/map.rs"]
mod map;
#[path = "../../11-chase/src/pos.rs"]
mod pos;
#[path = "../../12-keys/src/rng.rs"]
mod rng;
#[path = "../../16-battle/src/screen.rs"]
mod screen;
#[path = "../../16-battle/src/sounds.rs"]
mod sounds;
#[path = "../../16-battle/src/timers.rs"]
mod timers;
#[path = "../../16-battle/src/world.rs"]
mod world;

fn main() {
    engine::Lesson::new("17-light")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kcobT>")
        .goal("Find the stairs in the dark. Keys open chests. Walk into a monster to hit it.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .sound()
        .play(session::GameSession::new);
}
