//! Lesson 18: a maze that grows. Read along in [its chapter](../../../book/src/18-maze.md).

mod direction;
mod growth;
mod map;
mod maze;
mod rng;
mod screen;
mod session;
mod size;
mod tile;
mod world;

use session::GameSession;
use size::SizeRange;

const SIZE_RANGE: SizeRange = SizeRange {
    min: 5,
    default: 25,
    must_be_odd: true,
};

fn main() {
    engine::Lesson::new("18-maze")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side: odd, from 5 to 499")
        .goal("Find the way to the exit in the bottom right corner.")
        .control("enter", "continue")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(|size| GameSession::new(size, start.seed))
        });
}
