//! Lesson 3: rocks and random numbers. Read along in [its chapter](../../../book/src/03-rocks.md).

mod game;
mod level;
mod pos;
mod rng;
mod world;

#[path = "../../02-player/src/map.rs"]
mod map;
#[path = "../../01-map/src/room.rs"]
mod room;

fn main() {
    engine::Lesson::new("03-rocks")
        .legend("#.*@")
        .goal("Walk between the rocks. Stepping on one kills you.")
        .play(world::World::new);
}
