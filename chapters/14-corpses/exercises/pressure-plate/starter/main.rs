fn main() {
    engine::Lesson::new("14-corpses")
        .art(engine::art::DUNGEON)
        .legend("#.@m%kco_G")
        .goal("Collect keys and open the chests. Step on a monster before it steps on you.")
        .control("tab", "whole map")
        .control("enter", "play again")
        .real_time()
        .play(session::GameSession::new);
}
