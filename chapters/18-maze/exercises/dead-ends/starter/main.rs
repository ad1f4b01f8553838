fn main() {
    engine::Lesson::new("18-maze")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side: odd, from 5 to 499")
        .goal("Find the way to the exit in the bottom right corner.")
        .control("enter", "continue")
        .control("m", "mark")
        .control("f", "fill")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(|size| GameSession::new(size, start.seed))
        });
}
