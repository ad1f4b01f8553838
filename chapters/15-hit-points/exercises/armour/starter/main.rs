fn main() {
    engine::Lesson::new("15-hit-points")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kco[")
        .goal("Collect keys and open the chests. Walk into a monster to hit it.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .sound()
        .play(session::GameSession::new);
}
