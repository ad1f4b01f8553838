//! Lesson 19: a walk round a cube. Read along in [its chapter](../../../book/src/19-cube.md).

mod camera;
mod cube;
mod geometry;
mod labels;
mod net;
mod session;
mod store;
mod walker;
mod world;

#[path = "../../18-maze/src/direction.rs"]
mod direction;
#[path = "../../18-maze/src/size.rs"]
mod size;
#[path = "../../18-maze/src/tile.rs"]
mod tile;

use session::GameSession;
use size::SizeRange;

const SIZE_RANGE: SizeRange = SizeRange {
    min: 3,
    default: 9,
    must_be_odd: false,
};

fn main() {
    engine::Lesson::new("19-cube")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side, from 3 to 499")
        .goal("Walk over the edges of the cube, and visit all six faces.")
        .control("tab", "unfold")
        .control("n", "numbers")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(GameSession::new)
        });
}
