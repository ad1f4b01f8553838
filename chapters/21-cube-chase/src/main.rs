//! Lesson 21: a chase over the cube. Read along in [its chapter](../../../book/src/21-cube-chase.md).

mod chaser;
mod distance;
mod level;
mod oracle;
mod screen;
mod tile;
mod world;

#[path = "../../19-cube/src/camera.rs"]
mod camera;
#[path = "../../20-cube-maze/src/cube.rs"]
mod cube;
#[path = "../../20-cube-maze/src/cube_maze.rs"]
mod cube_maze;
#[path = "../../18-maze/src/direction.rs"]
mod direction;
#[path = "../../19-cube/src/geometry.rs"]
mod geometry;
#[path = "../../18-maze/src/growth.rs"]
mod growth;
#[path = "../../20-cube-maze/src/maze.rs"]
mod maze;
#[path = "../../19-cube/src/net.rs"]
mod net;
#[path = "../../18-maze/src/rng.rs"]
mod rng;
#[path = "../../20-cube-maze/src/session.rs"]
mod session;
#[path = "../../18-maze/src/size.rs"]
mod size;
#[path = "../../19-cube/src/store.rs"]
mod store;
#[path = "../../19-cube/src/walker.rs"]
mod walker;

use session::GameSession;
use size::SizeRange;

const SIZE_RANGE: SizeRange = SizeRange {
    min: 5,
    default: 9,
    must_be_odd: true,
};

fn main() {
    engine::Lesson::new("21-cube-chase")
        .art(engine::cube::ART)
        .option("size", "N", "Cells along a side: odd, from 5 to 499")
        .goal("Eat every dot. The chasers move when you do, even on the faces you cannot see.")
        .control("tab", "unfold")
        .control("enter", "continue")
        .real_time()
        .try_play(|start| {
            let size = SIZE_RANGE.parse_size(start.option("size"));
            size.map(|size| GameSession::new(size, start.seed))
        });
}
