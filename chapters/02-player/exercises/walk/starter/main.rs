fn main() {
    engine::Lesson::new("02-player")
        .legend("#.*@")
        .show(room::build_room());
}
