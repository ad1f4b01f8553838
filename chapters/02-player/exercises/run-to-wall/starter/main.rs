fn main() {
    engine::Lesson::new("02-player")
        .legend("#.*@")
        .goal("Walk around the room. The walls stop you.")
        .control("h j k l", "run")
        .play(world::World::new);
}
