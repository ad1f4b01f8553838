fn main() {
    engine::Lesson::new("10-timers")
        .art(engine::art::DUNGEON)
        .legend("#.@mG_")
        .goal("Explore the dungeon. The monsters wander while you stand still.")
        .control("tab", "whole map")
        .real_time()
        .play(session::GameSession::new);
}
