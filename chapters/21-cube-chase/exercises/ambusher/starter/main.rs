fn main() {
    engine::Lesson::new("21-cube-chase")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side: odd, from 5 to 499")
        .goal("Eat every dot. The chasers move when you do, even on the faces you cannot see.")
        .control("tab", "unfold")
        .control("enter", "continue")
        .control("t", "target")
        .control("b", "ambush")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(|size| GameSession::new(size, start.seed))
        });
}
