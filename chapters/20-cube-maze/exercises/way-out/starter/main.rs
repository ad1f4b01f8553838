fn main() {
    engine::Lesson::new("20-cube-maze")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side: odd, from 5 to 499")
        .switch("flat", "Show a flat maze in place of the cube")
        .goal("Find the exit. The maze continues over the edges of the cube.")
        .control("tab", "unfold")
        .control("enter", "continue")
        .control("h", "trail")
        .control("n", "next step")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(|size| Board::new(size, &start))
        });
}
