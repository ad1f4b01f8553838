//! Starts and plays a game of the ships, and compares what its window would show.

use engine::art::Sheet;
use engine::paint::{Canvas, Rect, Viewport};
use engine::script::{self, Input};
use engine::ships::{ART, Flier, Scene};
use engine::{Frame, Game, Start};

pub fn create_start(map: &str, options: &[(&str, &str)]) -> Start {
    let options = options.iter().map(|&(name, it)| (name.into(), it.into()));
    Start {
        seed: 0,
        map: Some(map.lines().map(|row| row.chars().collect()).collect()),
        options: options.collect(),
    }
}

pub fn play_script(mut game: impl Game, keys: &str) -> Frame {
    for input in script::parse(keys).expect("the script is valid") {
        match input {
            Input::Key(key) => game.press(key),
            Input::Time(time) => game.tick(time),
            Input::Click { x, y } => game.click(x, y),
        }
    }
    game.draw()
}

pub fn create_flier(glyph: char, (x, y): (f32, f32), heading: (i32, i32)) -> Flier {
    Flier {
        glyph,
        x,
        y,
        heading,
    }
}

/// A `Frame` does not expose its `Scene`, so the painted pixels are compared.
#[track_caller]
pub fn assert_scene_eq(frame: &Frame, scene: &Scene) {
    let art = Sheet::parse(ART.0).expect("the art is valid");
    let viewport = Viewport::new(frame, &art, Rect::new(0, 0, 320, 160));
    let [actual, expected] = [&*frame.view.layers[0], scene].map(|layer| {
        let mut canvas = Canvas::default();
        canvas.reset(320, 160, 0);
        layer.paint(&mut canvas, frame, &art, &viewport);
        canvas
    });
    assert!(
        actual.pixels() == expected.pixels(),
        "the painted scene differs from the expected one:\n{frame}"
    );
}
