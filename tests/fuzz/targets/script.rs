//! A script, which lesson 7 then plays.
#![no_main]

#[path = "../../../chapters/07-levels/src/game.rs"]
mod game;
#[path = "../../../chapters/07-levels/src/level.rs"]
mod level;
#[path = "../../../chapters/05-flag/src/map.rs"]
mod map;
#[path = "../../../chapters/03-rocks/src/pos.rs"]
mod pos;
#[path = "../../../chapters/06-rock-deaths/src/rng.rs"]
mod rng;
#[path = "../../../chapters/06-rock-deaths/src/robots.rs"]
mod robots;
#[path = "../../../chapters/01-map/src/room.rs"]
mod room;
#[path = "../../../chapters/06-rock-deaths/src/session.rs"]
mod session;
#[path = "../../../chapters/07-levels/src/world.rs"]
mod world;

use engine::{Start, script};
use rocks_fuzz::{decode_text, parse_error_location, play_inputs};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let text = decode_text(file);
    match script::parse(&text) {
        Ok(inputs) => {
            assert_eq!(script::parse(&script::write(&inputs)).as_ref(), Ok(&inputs));
            let frame = play_inputs(session::GameSession::new(Start::default()), &inputs);
            assert!(frame.contains("\nstate: "));
        }
        Err(error) if error.to_string().starts_with("the limit") => {}
        Err(error) => assert!((1..=text.len()).contains(&parse_error_location(&error, "word "))),
    }
});
