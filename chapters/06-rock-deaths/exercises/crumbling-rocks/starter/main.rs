fn main() {
    engine::Lesson::new("06-rock-deaths")
        .legend("#.*+@r")
        .goal("Robots step toward you. Lure them into rocks or each other. Touch nothing.")
        .control("enter", "play again")
        .play(session::GameSession::new);
}
