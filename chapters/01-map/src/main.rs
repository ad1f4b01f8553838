//! Lesson 1: a room in a window. Read along in [its chapter](../../../book/src/01-map.md).

mod room;

fn main() {
    engine::Lesson::new("01-map")
        .legend("#.*")
        .show(room::build_room());
}
