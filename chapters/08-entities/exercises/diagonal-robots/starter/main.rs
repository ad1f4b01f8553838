fn main() {
    engine::Lesson::new("08-entities")
        .legend("#.*@rd")
        .goal("Robots step toward you. Lure them all into rocks or each other. Touch nothing.")
        .control("t", "teleport")
        .control("enter", "continue")
        .play(session::GameSession::new);
}
