//! Lesson 2: a player who walks. Read along in [its chapter](../../../book/src/02-player.md).

mod game;
mod map;
mod pos;
mod world;

#[path = "../../01-map/src/room.rs"]
mod room;

fn main() {
    engine::Lesson::new("02-player")
        .legend("#.*@")
        .goal("Walk around the room. The walls stop you.")
        .play(world::World::new);
}
