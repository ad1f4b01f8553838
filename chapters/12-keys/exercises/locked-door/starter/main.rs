fn main() {
    engine::Lesson::new("12-keys")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kco+")
        .control("tab", "whole map")
        .real_time()
        .play(world::World::new);
}
