fn main() {
    engine::Lesson::new("19-cube")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side, from 3 to 499")
        .goal("Walk over the edges of the cube, and visit all six faces.")
        .control("tab", "unfold")
        .control("n", "numbers")
        .control("f", "fire")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(GameSession::new)
        });
}
