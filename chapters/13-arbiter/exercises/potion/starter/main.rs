fn main() {
    engine::Lesson::new("13-arbiter")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kco!")
        .goal("Collect keys and open the chests. Step on a monster before it steps on you.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .play(session::GameSession::new);
}
