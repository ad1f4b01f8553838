//! The highlighted frontier of the flat maze, which printed frames omit.

#[path = "../../chapters/18-maze/src/direction.rs"]
pub mod direction;
#[path = "../../chapters/18-maze/src/growth.rs"]
pub mod growth;
#[path = "../../chapters/18-maze/src/map.rs"]
pub mod map;
#[path = "../../chapters/18-maze/src/maze.rs"]
pub mod maze;
#[path = "../../chapters/18-maze/src/rng.rs"]
pub mod rng;
#[path = "../../chapters/18-maze/src/screen.rs"]
pub mod screen;
#[path = "../../chapters/18-maze/src/session.rs"]
pub mod session;
#[path = "../../chapters/18-maze/src/tile.rs"]
pub mod tile;
#[path = "../../chapters/18-maze/src/world.rs"]
pub mod world;

use engine::art::Sheet;
use engine::paint::{Canvas, Rect, Viewport};
use engine::{Frame, Game, Key};
use session::GameSession;
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

/// Returns the cells that the layers of `frame` paint, in row-major order.
fn find_highlighted_cells(frame: &Frame) -> Vec<(i32, i32)> {
    let sheet = Sheet::parse(engine::cube::ART.0).unwrap();
    let size = frame.width() as i32;
    let side = size * sheet.size as i32;
    let viewport = Viewport::new(frame, &sheet, Rect::new(0, 0, side, side));
    let mut canvas = Canvas::default();
    canvas.reset(side, side, 0);
    for layer in &frame.view.layers {
        layer.paint(&mut canvas, frame, &sheet, &viewport);
    }
    let is_highlighted = |&(x, y): &(i32, i32)| {
        let corner = viewport.rect(x as f32, y as f32);
        canvas.pixels()[(corner.y * side + corner.x) as usize] != 0
    };
    let cells = (0..size * size).map(|cell| (cell % size, cell / size));
    cells.filter(is_highlighted).collect()
}

#[test]
fn frontier_doors_are_highlighted_while_the_maze_grows() {
    let mut session = GameSession::new(5, 1);
    // One of the seven cells is visible by now: the first room.
    session.tick(SECOND / 2);
    assert_eq!(find_highlighted_cells(&session.draw()), [(2, 1), (1, 2)]);

    // Three cells: a second room, which adds one door to the frontier.
    session.tick(SECOND);
    let frame = session.draw();
    let expected = match frame.get(2, 1) {
        Some('.') => [(1, 2), (3, 2)],
        _ => [(2, 1), (2, 3)],
    };
    assert_eq!(find_highlighted_cells(&frame), expected);

    session.press(Key::Wait);
    assert_eq!(find_highlighted_cells(&session.draw()), []);
}
