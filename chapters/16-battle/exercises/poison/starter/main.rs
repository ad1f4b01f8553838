fn main() {
    engine::Lesson::new("16-battle")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kcobT>p")
        .goal("Find the stairs down. Keys open chests of gold. Walk into a monster to hit it.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .sound()
        .play(session::GameSession::new);
}
