fn main() {
    engine::Lesson::new("04-robots")
        .legend("#.*@rz")
        .goal("Stay away from the robots and the rocks for as long as you can.")
        .play(world::World::new);
}
