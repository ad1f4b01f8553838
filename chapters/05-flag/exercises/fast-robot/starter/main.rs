fn main() {
    engine::Lesson::new("05-flag")
        .legend("#.*@rf")
        .goal("Stay away from the robots and the rocks for as long as you can.")
        .play(world::World::new);
}
