//! The cube's view state, which printed frames omit: folded or unfolded, and the camera's target.

#[path = "../../chapters/19-cube/src/camera.rs"]
pub mod camera;
#[path = "../../chapters/19-cube/src/cube.rs"]
pub mod cube;
#[path = "../../chapters/18-maze/src/direction.rs"]
pub mod direction;
#[path = "../../chapters/19-cube/src/geometry.rs"]
pub mod geometry;
#[path = "../../chapters/19-cube/src/labels.rs"]
pub mod labels;
#[path = "../../chapters/19-cube/src/net.rs"]
pub mod net;
#[path = "../../chapters/19-cube/src/session.rs"]
pub mod session;
#[path = "../../chapters/19-cube/src/store.rs"]
pub mod store;
#[path = "../../chapters/18-maze/src/tile.rs"]
pub mod tile;
#[path = "../../chapters/19-cube/src/walker.rs"]
pub mod walker;
#[path = "../../chapters/19-cube/src/world.rs"]
pub mod world;

use engine::art::Sheet;
use engine::paint::{Canvas, Rect, Viewport};
use engine::view::Camera;
use engine::{Game, Key};
use session::GameSession;
use std::time::Duration;

fn is_folded(session: &GameSession) -> bool {
    let layers = session.draw().view.layers;
    layers.iter().any(|layer| layer.replaces_map())
}

#[test]
fn tab_unfolds_the_cube_and_folds_it_again() {
    let mut session = GameSession::new(5);
    assert!(is_folded(&session));
    session.press(Key::Tab);
    assert!(!is_folded(&session));
    session.press(Key::Tab);
    assert!(is_folded(&session));
}

#[test]
fn the_camera_follows_the_player_round_the_cube() {
    for key in [Key::Right, Key::Up] {
        let mut session = GameSession::new(5);
        for step_count in 0..16 {
            let frame = session.draw();
            let Camera::Follow { x, y, .. } = frame.view.camera else {
                panic!("expected Camera::Follow");
            };
            let glyph = frame.get(x as i32, y as i32);
            assert_eq!(glyph, Some('@'), "{step_count} times {key:?}");
            session.press(key);
        }
    }
}

/// Returns the pixels that the layers of the session's frame paint.
fn paint_layers(session: &GameSession) -> Vec<u32> {
    const SIDE_PIXELS: i32 = 200;
    let frame = session.draw();
    let sheet = Sheet::parse(engine::cube::ART.0).unwrap();
    let viewport = Viewport::new(&frame, &sheet, Rect::new(0, 0, SIDE_PIXELS, SIDE_PIXELS));
    let mut canvas = Canvas::default();
    canvas.reset(SIDE_PIXELS, SIDE_PIXELS, 0);
    for layer in &frame.view.layers {
        layer.paint(&mut canvas, &frame, &sheet, &viewport);
    }
    canvas.pixels().to_vec()
}

#[test]
fn the_cube_rotates_toward_the_player_as_time_passes() {
    const FRAME_DURATION: Duration = Duration::from_millis(16);
    let mut session = GameSession::new(5);
    session.tick(FRAME_DURATION);
    session.press(Key::Right);
    session.press(Key::Right);
    let before = paint_layers(&session);
    session.tick(FRAME_DURATION);
    assert!(paint_layers(&session) != before);
}
