//! Lesson 5: one step a turn. Read along in [its chapter](../../../book/src/05-flag.md).

mod map;
mod robots;

#[path = "../../03-rocks/src/game.rs"]
mod game;
#[path = "../../04-robots/src/level.rs"]
mod level;
#[path = "../../03-rocks/src/pos.rs"]
mod pos;
#[path = "../../04-robots/src/rng.rs"]
mod rng;
#[path = "../../01-map/src/room.rs"]
mod room;
#[path = "../../04-robots/src/world.rs"]
mod world;

fn main() {
    engine::Lesson::new("05-flag")
        .legend("#.*@r")
        .goal("Stay away from the robots and the rocks for as long as you can.")
        .play(world::World::new);
}
