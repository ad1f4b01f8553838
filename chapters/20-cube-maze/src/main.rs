//! Lesson 20: one maze on six faces. Read along in [its chapter](../../../book/src/20-cube-maze.md).

mod board;
mod cube;
mod cube_maze;
mod exit;
mod flat_maze;
mod maze;
mod screen;
mod session;
mod world;

#[path = "../../19-cube/src/camera.rs"]
mod camera;
#[path = "../../18-maze/src/direction.rs"]
mod direction;
#[path = "../../19-cube/src/geometry.rs"]
mod geometry;
#[path = "../../18-maze/src/growth.rs"]
mod growth;
#[path = "../../18-maze/src/map.rs"]
mod map;
#[path = "../../19-cube/src/net.rs"]
mod net;
#[path = "../../18-maze/src/rng.rs"]
mod rng;
#[path = "../../18-maze/src/size.rs"]
mod size;
#[path = "../../19-cube/src/store.rs"]
mod store;
#[path = "../../18-maze/src/tile.rs"]
mod tile;
#[path = "../../19-cube/src/walker.rs"]
mod walker;

use board::Board;
use size::SizeRange;

const SIZE_RANGE: SizeRange = SizeRange {
    min: 5,
    default: 13,
    must_be_odd: true,
};

fn main() {
    engine::Lesson::new("20-cube-maze")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side: odd, from 5 to 499")
        .switch("flat", "Show a flat maze in place of the cube")
        .goal("Find the exit. The maze continues over the edges of the cube.")
        .control("tab", "unfold")
        .control("enter", "continue")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(|size| Board::new(size, &start))
        });
}
