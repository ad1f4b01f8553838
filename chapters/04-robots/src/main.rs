//! Lesson 4: robots, and a bug. Read along in [its chapter](../../../book/src/04-robots.md).

mod level;
mod rng;
mod robots;
mod world;

#[path = "../../03-rocks/src/game.rs"]
mod game;
#[path = "../../02-player/src/map.rs"]
mod map;
#[path = "../../03-rocks/src/pos.rs"]
mod pos;
#[path = "../../01-map/src/room.rs"]
mod room;

fn main() {
    engine::Lesson::new("04-robots")
        .legend("#.*@r")
        .goal("Stay away from the robots and the rocks for as long as you can.")
        .play(world::World::new);
}
